board = 盘面
board_own = 你的盘面
board_gap = 空格
board_between_rows = { "；" }
board_in_words = 盘面：{ $rows }
board_moved = { tile_and_way }。空格在第 { $row } 行第 { $column } 列。
board_settled_rows =
    { $rows ->
        [1] 第一行已排好。
       *[other] 已排好 { $rows } 行。
    }
