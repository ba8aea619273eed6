board = Поле
board_own = Ваше поле
board_gap = пусто
board_between_rows = { "; " }
board_in_words = Поле: { $rows }
board_moved = { tile_and_way }. Пустая клетка: ряд { $row }, столбец { $column }.
board_settled_rows =
    { $rows ->
        [1] Первый ряд собран.
        [one] Собран { $rows } ряд.
        [few] Собрано { $rows } ряда.
       *[many] Собрано { $rows } рядов.
    }
