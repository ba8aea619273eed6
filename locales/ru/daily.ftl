daily = Поле дня
daily_today = Поле дня
daily_next =
    { $hours ->
        [0] { $date }. Новое поле через { $minutes } мин.
       *[other] { $date }. Новое поле через { $hours } ч.
    }
daily_streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
daily_play = Собрать поле дня
daily_play_note = Засчитывается первая попытка — с команды «Марш!».
daily_go_on = Продолжить
daily_go_on_note = Ваша попытка уже идёт.
daily_practise = Тренировка
daily_practise_note = Засчитывается только первая попытка.
daily_attempt = Ваша попытка
daily_so_far = Пока { $place } место
daily_no_time = Без результата
daily_ranking = Таблица
daily_nobody = Это поле ещё никто не собрал.
daily_note = Эта таблица держится на доверии: поле можно подсмотреть в приватном окне, поэтому на рейтинг она не влияет. Она видна всем и сохраняется. В полночь UTC поле меняется, а его сид, повтор и разбор открываются.
daily_hash = Сегодняшний сид должен дать этот SHA-256: { $hash }

daily_own_place = Вы заняли { $place } место со временем { $time }.
daily_own_time = Вы финишировали за { $time }.
daily_own_no_time = Ваша попытка осталась без результата.
daily_yesterday = Вчера: { $attempt }

dailies = Прошлые поля
dailies_offer = Итоговые таблицы и тренировка
daily_its_ranking = Таблица того дня
dailies_calendar = Календарь
dailies_earlier = Предыдущий месяц
dailies_later = Следующий месяц
dailies_today = { $date }, сегодня
dailies_finished = { $date }, собрано
dailies_no_board = { $date } поля { $size } не было: его никто не запросил.
dailies_nobody = Это поле никто не собрал.
