ranks_times = Время
ranks_ratings = Рейтинг
ranks_dailies = Поля дня

leaderboard_times = Рекорды
leaderboard_when = Период
leaderboard_today = Сегодня
leaderboard_week = Неделя
leaderboard_all = Всё время
leaderboard_shuffle = { shuffle_name }
leaderboard_empty = Здесь пока никого нет.
leaderboard_no_time = У вас нет результата в рейтинговых гонках { $size } ({ shuffle_word } перемешивание). Поля дня, вызовы и гонки с ботами не в счёт.
leaderboard_no_rating = У вас ещё не было рейтинговых гонок { $size } ({ shuffle_word } перемешивание). Для них нужен соперник-человек.
leaderboard_no_time_lately =
    { $period ->
        [today] У вас есть результат в списке «Всё время», но за сегодня — нет.
       *[week] У вас есть результат в списке «Всё время», но за эту неделю — нет.
    }
leaderboard_no_race_lately =
    { $period ->
        [today] Вы есть в списке «Всё время», но сегодня таких гонок у вас не было.
       *[week] Вы есть в списке «Всё время», но на этой неделе таких гонок у вас не было.
    }
leaderboard_times_caution = От решателя, замедленного до скорости человека, защиты нет, поэтому судите о результате по ходам.
leaderboard_ratings_caution = Рейтинг виден с пятой гонки. От решателя, замедленного до скорости человека, защиты нет.
leaderboard_about = Как это устроено
leaderboard_about_times = Если у рекорда есть ссылка, любой может посмотреть сборку или посоревноваться с ней. Сама гонка и соперники при этом не видны.
leaderboard_about_ratings = Рейтинг — это оценка мастерства по вашим местам минус утроенная погрешность. У каждого размера он свой.
leaderboard_limit = Предел скорости (обычно { moves_a_second }) отсекает только мгновенный финиш программы. Он не помешает кому-то соревноваться с самим собой. Дни и недели сменяются в полночь UTC.
leaderboard_names = Вы указаны под случайным именем, если не выбрали своё в разделе [«Профиль»]. Чтобы пожаловаться на имя, сообщите администратору метку рядом с ним.

ranking_rank = Место
ranking_rating = Рейтинг
ranking_new = Новый

best = Рекорд
best_set = { $size } { shuffle_word }, { $date }
best_watch = Смотреть
best_gone = Эта сборка недоступна
best_gone_cause = Истёк срок хранения результата, игрока больше нет в таблицах лидеров или ссылка неверна.

date = { date_recent } { $year }
date_recent =
    { $month ->
        [1] { $day } янв
        [2] { $day } фев
        [3] { $day } мар
        [4] { $day } апр
        [5] { $day } мая
        [6] { $day } июн
        [7] { $day } июл
        [8] { $day } авг
        [9] { $day } сен
        [10] { $day } окт
        [11] { $day } ноя
       *[other] { $day } дек
    }
date_month =
    { $month ->
        [1] Январь { $year }
        [2] Февраль { $year }
        [3] Март { $year }
        [4] Апрель { $year }
        [5] Май { $year }
        [6] Июнь { $year }
        [7] Июль { $year }
        [8] Август { $year }
        [9] Сентябрь { $year }
        [10] Октябрь { $year }
        [11] Ноябрь { $year }
       *[other] Декабрь { $year }
    }
date_weekday =
    { $weekday ->
        [0] Пн
        [1] Вт
        [2] Ср
        [3] Чт
        [4] Пт
        [5] Сб
       *[other] Вс
    }
