results = Результаты
place_ordinal =
    { $form ->
       *[other] { $place }-е
    }

headline_done = Собрано!
headline_not_finished = Хорошая попытка
headline_not_finished_spoken = Хорошая попытка. Поле не собрано.
headline_nobody = Без победителя
headline_nobody_spoken = Никто не получил места.
headline_you_win = Вы победили!
headline_you_win_spoken = Вы победили!
headline_wins = Побеждает { $name }
headline_wins_spoken = Побеждает { $name }.
headline_you_share = Вы делите первое место
headline_you_share_spoken = Вы делите первое место.
headline_shared = Первое место разделено
headline_shared_spoken = Первое место разделено.
headline_behind = { $place } место, +{ $margin }
headline_place = { $place } место
results_your_place = У вас { $place } место из { $seats }.

results_best =
    { $shuffle ->
        [quick] Ваш рекорд в лёгких гонках { $size } улучшен на { $margin }!
       *[full] Ваш рекорд в гонках { $size } улучшен на { $margin }!
    }
own_story_first =
    { $rows ->
        [1] Вы раньше всех собрали первый ряд.
        [2] Вы раньше всех собрали два ряда.
        [one] Вы раньше всех собрали { $rows } ряд.
        [few] Вы раньше всех собрали { $rows } ряда.
       *[many] Вы раньше всех собрали { $rows } рядов.
    }
own_story_ahead = { $name } позади вас на { $margin }.
own_story_behind = { $name } впереди вас на { $margin }.
own_story_level = Вы и { $name } показали совершенно одинаковое время.
own_story_winner = { $name } побеждает со временем { $time }.
own_story_time = Вы справились за { $time } и { moves }.
own_story_near =
    { $rows ->
        [0] Вы остановились за { moves } до финиша.
        [1] Вы собрали первый ряд и остановились за { moves } до финиша.
        [one] Вы собрали { $rows } ряд и остановились за { moves } до финиша.
        [few] Вы собрали { $rows } ряда и остановились за { moves } до финиша.
       *[many] Вы собрали { $rows } рядов и остановились за { moves } до финиша.
    }
own_story_settled =
    { $settled ->
        [one] Вы поставили по порядку { $settled } плитку.
        [few] Вы поставили по порядку { $settled } плитки.
       *[many] Вы поставили по порядку { $settled } плиток.
    }

ending_time_limit = Гонка закончилась по лимиту времени.
ending_time_called = Гонку остановили до того, как все финишировали.
results_all = Все места ({ $seats })
ending_wait = Время для остальных истекло.
results_order = Если поле не собрано, место зависит от расстояния до финиша, а не от положения на трассе.

standings_place = Место
standings_seat = Игрок
standings_moves = Ходы
standings_from_done = До финиша
standings_rating = [Рейтинг ]{ $rating } { $change }
standings_unrated = { $name } вне зачёта: { moves } за { $time } с — это выше предела скорости ({ moves_a_second }).
results_finish_unsent =
    { $moves ->
        [1] Вы собрали поле, но ваш последний ход не дошёл до сервера вовремя. Место определено без него.
        [one] Вы собрали поле, но { $moves } последний ход не дошёл до сервера вовремя. Место определено без этих ходов.
        [few] Вы собрали поле, но { $moves } последних хода не дошли до сервера вовремя. Место определено без этих ходов.
       *[many] Вы собрали поле, но { $moves } последних ходов не дошли до сервера вовремя. Место определено без этих ходов.
    }
results_moves_unsent =
    { $moves ->
        [1] Ваш последний ход не дошёл до сервера вовремя. Место определено без него.
        [one] { $moves } ваш последний ход не дошёл до сервера вовремя. Место определено без этих ходов.
        [few] { $moves } ваших последних хода не дошли до сервера вовремя. Место определено без этих ходов.
       *[many] { $moves } ваших последних ходов не дошли до сервера вовремя. Место определено без этих ходов.
    }
results_charged = Ваш финиш дошёл до сервера с задержкой, и к вашему времени добавилось { $time } с.

saving_not_yet = Этот результат ещё не сохранён. Сервер продолжит попытки.
saving_rating = Ваш рейтинг { $size }: { $rating } ({ $change }).

reveal = Поле
reveal_sealed = Сид, повтор и разбор откроются в полночь UTC.
reveal_unproven = Решатель не загрузился, поэтому кратчайший путь неизвестен. В реванше попробуем загрузить его снова.
reveal_dealt = { $size }, { shuffle_word } перемешивание
reveal_seed = Сид { $seed }
reveal_par_beaten = { $name } бьёт эталон: { moves }!
reveal_play_again = Собрать ещё раз

rematch = Реванш
rematch_key = Для реванша нажмите Enter.
rematch_wanted = { $name } хочет реванша.
results_new_rivals = Новые соперники
results_daily_ranking = Таблица дня
results_see_challenge = Открыть вызов
results_try_again = Ещё раз

check_start = Проверить гонку
check_download = Скачать протокол
check_holds = Гонка прошла проверку.
check_fails = Гонка не прошла проверку!
check_proving = Доказываем минимум и расстояния…
check_no_solver = Решатель не загрузился, поэтому минимум не проверен.
check_no_seed = У этого поля нет сида.
check_lobby_unseen = Сид даёт это поле и хеш из протокола. Это устройство не видело лобби.
check_last_lobby_unseen = Сид даёт это поле и хеш из протокола. Это устройство видело не последнее лобби, а только более раннее.
check_lobby_seen = Сид даёт это поле и тот хеш, что был показан в вашем лобби.
check_replayed =
    { $seats ->
        [one] Повтор гонки ({ $seats } игрок, { moves }) даёт то же время и те же места.
        [few] Повтор гонки ({ $seats } игрока, { moves }) даёт то же время и те же места.
       *[many] Повтор гонки ({ $seats } игроков, { moves }) даёт то же время и те же места.
    }
check_proven = Минимум и все расстояния доказаны заново.
check_other_result = Протокол отличается от результата на этой странице.
check_other_hash = Сид не даёт тот хеш, что был показан в вашем лобби.
