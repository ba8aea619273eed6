board = 盤面
board_own = あなたの盤面
board_gap = 空きマス
board_between_rows = { "。" }
board_in_words = 盤面：{ $rows }
board_moved = { tile_and_way }。空きマスは{ $row }段目、{ $column }列目です。
board_settled_rows =
    { $rows ->
        [1] 1段目がそろっています。
       *[other] { $rows }段そろっています。
    }
