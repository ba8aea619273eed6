race = Гонка
race_go = Марш!
race_put_in_order = Расставьте плитки по порядку.
race_has_head_start = У вас фора: { $duration }.
race_gives_head_start = Вы даёте фору: { $duration }.
race_daily_counts = Поле дня. Эта попытка засчитывается.
race_daily_practice = Поле дня, тренировка.
race_from_first_move = Оба таймера запустятся с вашим первым ходом.
race_has_rows =
    { $rows ->
        [1] { $name }: первый ряд собран.
        [2] { $name }: собрано два ряда.
        [one] { $name }: собран { $rows } ряд.
        [few] { $name }: собрано { $rows } ряда.
       *[many] { $name }: собрано { $rows } рядов.
    }
race_has_finished = { $name } на финише.
race_so_far = пока
race_done_spoken = Собрано за { $time }.
race_place_spoken = Собрано за { $time }: пока { $place } место.
race_seconds_left =
    { $seconds ->
        [one] Осталась { $seconds } секунда.
        [few] Осталось { $seconds } секунды.
       *[many] Осталось { $seconds } секунд.
    }
race_gave_up = Вы сдались.
race_time_left = Осталось { $time }
race_others_have = У остальных ещё { $time }
race_finish_sending = Отправляем ваш финиш…
race_finish_unsent = Собрано, но ещё не отправлено. Финиш засчитают, только если он дойдёт вовремя.
race_placing = Определяем места…
race_settling = Время вышло! Определяем места…
race_settling_offline = Время вышло! Ваши ходы хранятся, пока сервер не вернётся.
race_give_up = Сдаться
race_give_up_warning = Ваше место определится по текущей позиции.
race_give_up_agree = Точно сдаться?
race_leave = Выйти

track = Трасса
track_settled = Плиток собрано: { $settled } из { $tiles }
track_away = не в сети
track_more = и ещё { $players }

rivals = Соперники
rivals_boards = Поля
rivals_show = Показать соперников
rivals_hide = Скрыть соперников
rivals_more =
    { $rivals ->
        [one] +{ $rivals }[ соперник]
        [few] +{ $rivals }[ соперника]
       *[many] +{ $rivals }[ соперников]
    }
rival_away = { $moves }, не в сети

watching = Вы зритель
watching_seat_offered = Вы сможете сыграть в реванше.
watching_next_round = Вы играете в следующем раунде.
watching_seat_if_free = Вы сможете сыграть, когда освободится место.
watching_find_another = Найти другую гонку

connection_connecting = Подключение…
connection_slow = Слабая связь
connection_reconnecting = Переподключение…
other_tab = Открыто в другой вкладке
other_tab_cause = Ваша гонка перешла в более новую вкладку.
other_tab_take_back = Играть здесь

name_earlier_solve = { $name } (ранее)
