quick = Быстрая игра
quick_looking = Ищем соперников
quick_alone = Гонку { $size } ждёте только вы.
quick_waiting =
    { $players ->
        [one] Гонку { $size } ждёт { $players } игрок.
        [few] Гонку { $size } ждут { $players } игрока.
       *[many] Гонку { $size } ждут { $players } игроков.
    }
quick_about_to_start = Гонка вот-вот начнётся.
quick_race_computers = Лучше сыграть с ботом
quick_stop = Отменить поиск

ghost = Вызов
ghost_own = Ваш вызов
ghost_challenges = { $name } бросает вам вызов
ghost_size_and_moves = { $size }, { moves }
ghost_practice_known = Это тренировочная сборка: поле было не новым.
ghost_practice_repeated = Это тренировочная сборка: попытка была не первой.
ghost_practice_aided = Это тренировочная сборка: она сделана с подсказками.
ghost_practice_paused = Это тренировочная сборка: её ставили на паузу.
ghost_same_board = Вы получите то же поле, а { $name } увидит ваш результат.
ghost_race = Посоревноваться
ghost_race_own = Обогнать себя
ghost_sent_as = Подпись под вызовом: { $name }.
ghost_show_link = Ссылка и QR-код
ghost_invite = Отправить другу
ghost_invite_text = Сможете побить моё время в Tilerace?
ghost_tries = Кто пробовал
ghost_no_tries = Пока никто не пробовал. Эту страницу можно снова найти в разделе «Профиль».
ghost_latest_tries = Последние: { $shown } из { $tries }.
ghost_try =
    { $outcome ->
        [unrated] вне зачёта
        [unfinished] без финиша
        [won] первое место
       *[lost] второе место
    }
ghost_try_again = { ghost_try }, на тренировке
