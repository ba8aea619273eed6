board = اللوحة
board_own = لوحتك
board_gap = فراغ
board_between_rows = { "؛ " }
board_in_words = اللوحة: { $rows }
board_moved = { tile_and_way }. الفراغ في الصف { $row }، العمود { $column }.
board_settled_rows =
    { $rows ->
        [zero] { $rows } صف مرتّب.
        [one] الصف الأول مرتّب.
        [two] صفان مرتّبان.
        [few] { $rows } صفوف مرتّبة.
        [many] { $rows } صفًا مرتّبًا.
       *[other] { $rows } صف مرتّب.
    }
