home_motto = Пятнашки. [Кто быстрее?]
race_friends = Гонка с друзьями
race_computer = Гонка с ботом
home_host = Вести группу
you_are_offline = Вы не в сети. Для игры с друзьями нужно подключение, с ботами — нет.

warm_up = Поле для разминки
warm_up_try = Попробуйте: нажмите { $tile }
warm_up_try_before_race = Разминка: нажмите { $tile }
warm_up_tap = Теперь { $tile }
warm_up_tap_run = Нажмите { $tile }: сдвинутся сразу две
warm_up_order = Расставьте от 1 до 8, пустая — в конце
warm_up_order_before_race = Разминка: расставьте от 1 до 8
warm_up_done = Собрано! Так и выигрывают гонку.

home_back_to_race = Вернуться в гонку
home_race_running = Ваша гонка { $size } началась
home_race_lobby = Вы были в её лобби
home_back_to_game = Вернуться к игре

home_own_table = Ваша группа
home_table_of = Группа: { $name }
home_table_line =
    { $people ->
        [one] { $people } человек · { $date }
        [few] { $people } человека · { $date }
       *[many] { $people } человек · { $date }
    }

home_daily_open =
    { $hours ->
        [0] Последний час
       *[other] Ещё { $hours } ч
    }
home_daily_done =
    { $hours ->
        [0] ✓ Скоро новое
       *[other] ✓ Новое через { $hours } ч
    }
home_streak =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
home_waiting =
    { $players ->
        [one] { $players } ждёт на { $size }
        [few] { $players } ждут на { $size }
       *[many] { $players } ждут на { $size }
    }

home_alone = Одиночная игра
home_size = { $size }[ { shuffle_word }]
home_go_on = начато

home_have_code = Есть код?
home_join = Войти в гонку
home_no_code = Нет кода? Сразитесь с теми, кто тоже ищет соперника.
race_code = Код гонки
race_code_prompt = Код или ссылка
race_code_join = Войти
race_code_unknown = Гонки с кодом { $code } нет. Уточните код у друга.
race_code_other_link = Это не ссылка на гонку.
