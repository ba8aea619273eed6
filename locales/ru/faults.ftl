fault_version = Этот выпуск игры читает только протоколы версии { $version }.
fault_size = Размер поля — не { $size }.
fault_commitment = Сид, размер и перемешивание не дают хеш из лобби.
fault_dealer = В этом выпуске игры нет генератора полей { $dealer }.
fault_board = Сид не даёт это поле.
fault_kind_word =
    { $kind ->
        [fewest] минимум
       *[par] эталон
    }
fault_claim_kind = Для поля { $size } { fault_kind_word } не определяется.
fault_claim_moves = Указан { fault_kind_word } { $given }, но его путь — { moves }.
fault_claim_route = Путь, указанный как { fault_kind_word }, не собирает поле.
fault_no_seats = В протоколе нет игроков.
fault_seat_twice = Игрок { $seat } указан дважды.
fault_moves = Игрок { $seat }: в протоколе { moves }, а в его пути — { $found }.
fault_time_count =
    { $times ->
        [one] У игрока { $seat } — { moves } и { $times } отметка времени.
        [few] У игрока { $seat } — { moves } и { $times } отметки времени.
       *[many] У игрока { $seat } — { moves } и { $times } отметок времени.
    }
fault_times_backwards = Отметки времени игрока { $seat } идут вспять.
fault_before_start = Игрок { $seat } сделал ход до своего старта.
fault_after_finish = Ход { $nth } игрока { $seat } сделан после его финиша.
fault_illegal_move = Ход { $nth } игрока { $seat } невозможен.
fault_position = Ходы игрока { $seat } не приводят к его позиции.
fault_finish_missing = Игрок { $seat } собрал поле, но финиша у него нет.
fault_false_finish = У игрока { $seat } есть финиш, но его ходы не собирают поле.
fault_finished_and_gave_up = Игрок { $seat } и финишировал, и сдался.
fault_time = Время игрока { $seat } указано как { $given } мс, но по последнему ходу с учётом возможной надбавки выходит { $found }.
fault_should_be_unrated = Игрок { $seat } превысил предел скорости, но остался в зачёте.
fault_should_be_rated = Игрок { $seat } вне зачёта, хотя не превышал предел скорости.
fault_bound_too_low = Расстояние до финиша у игрока { $seat } указано как { $given }, а это меньше, чем доказывает любой поиск.
fault_not_level = Расстояние до финиша у игрока { $seat } не приравнено к меньшей нижней оценке.
fault_distance = Расстояние до финиша у игрока { $seat } указано как { $given }, а на деле — { $found }.
fault_place = У игрока { $seat } указано место { $given }, но по времени, расстояниям и ходам выходит место { $found }.
fault_place_missing = У игрока { $seat } не указано место, но по времени, расстояниям и ходам выходит место { $found }.
fault_place_extra = У игрока { $seat } указано место { $given }, но по времени, расстояниям и ходам места ему не положено.
fault_order = Игроки идут не в порядке мест.
fault_wait = Ожидание остальных началось не с первого финиша.
fault_deadline = Время игрока { $seat } выходит за крайний срок: { $deadline } мс.
fault_ending = Причина окончания гонки не следует из времени игроков.
fault_fewest_disproved = Указан минимум { $given }, но кратчайший путь — { moves }.
fault_distance_disproved = Расстояние до финиша у игрока { $seat } указано как { $given }, но кратчайший путь — { moves }.
