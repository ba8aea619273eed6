story_result = Результат
story_play_on = Играть дальше

replay = Повтор
replay_done_in = ✓ { moves }
replay_route = Путь
replay_in_slidysim = Открыть в slidysim
replay_pace =
    { $who ->
        [you] { replay_claimed_route } идёт в вашем темпе.
       *[other] { replay_claimed_route } идёт в том же темпе, что и { $name }.
    }
replay_claimed_route =
    { $kind ->
        [fewest] Минимальный путь
       *[par] Эталонный путь
    }
replay_step_back = Шаг назад
replay_step_on = Шаг вперёд
replay_speed = Скорость

review = Разбор
review_no_solver = Решатель не загрузился.

chart_exact = Ходов до финиша, точно
chart_bound = Ходов до финиша, не менее
chart_start = Старт
chart_measuring = Оцениваем каждую позицию…
chart_key = Точки отмечают потерянные ходы. Нажмите на точку, чтобы увидеть позицию.
chart_key_with_lead = Точки отмечают потерянные ходы, а полоса — лидера. Нажмите на точку или полосу.
chart_key_bound = Точки отмечают ходы, которые вернули к прежней позиции.
chart_key_bound_with_lead = Точки отмечают ходы, которые вернули к прежней позиции. Полоса показывает, чья линия ниже всех.

losses_no_move =
    { $who ->
        [you] Вы не сделали ни одного хода.
       *[other] { $name }: ни одного хода.
    }
losses_none =
    { $who ->
        [you] Вы не потеряли ни одного хода.
       *[other] { $name }: ни одного потерянного хода.
    }
losses_some = Идеальный путь сберёг бы { moves }, больше всего — здесь:
losses_chip = Ход { $nth }: { $change }
losses_none_bound = Доказанных потерь ходов нет.
losses_some_bound = { moves } — лишь чтобы вернуться к прежней позиции:

lead_kept =
    { $who ->
        [you] Вас ни разу не обогнали.
       *[other] { $name } ни разу не уступает лидерство.
    }
lead_kept_bound =
    { $who ->
        [you] Ни одна линия не опускалась ниже вашей.
       *[other] { $name }: ниже этой линии не опускалась ни одна другая.
    }
lead_changes_bound = Где ниже всех оказывалась другая линия:
lead_changes =
    { $changes ->
        [1] Лидер сменился один раз:
        [one] Лидер менялся { $changes } раз:
        [few] Лидер менялся { $changes } раза:
       *[many] Лидер менялся { $changes } раз:
    }
lead_last_changes =
    { $changes ->
        [one] Лидер менялся { $changes } раз. Последние смены:
        [few] Лидер менялся { $changes } раза. Последние смены:
       *[many] Лидер менялся { $changes } раз. Последние смены:
    }
lead_chip = { $time }: { $name }
lead_note = Каждая кнопка открывает последний промах того, кого обогнали.

moment = Выбранная позиция
moment_move =
    { $who ->
        [you] Ваш ход { $nth }, на отметке { $time }
       *[other] { $name }: ход { $nth }, на отметке { $time }
    }
moment_end =
    { $who ->
        [you] Ваша итоговая позиция
       *[other] { $name }: итоговая позиция
    }
moment_distance = Ходов до финиша: { $distance }.
moment_bound = Ходов до финиша: не менее { $distance }.
moment_slid = Ход: плитка { tile_and_way }.
moment_lost =
    { $more ->
        [0] Ход: плитка { tile_and_way }. Потеря — { moves }.
       *[other] Ход: плитка { tile_and_way } и ещё { $more } не в ту сторону. Потеря — { moves }.
    }
moment_looking = Ищем ход получше…
moment_better = Лучше сдвинуть плитку { tile_and_way }.
moment_detour = Ход: плитка { tile_and_way }, и через { moves } — снова эта позиция.
moment_copy = Копировать:

splits = Сплиты
splits_done = Финиш
splits_note = Сплит — это момент, когда впервые были собраны этот ряд и все ряды выше.
