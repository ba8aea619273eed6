### The board, as a screen reader has it.

board = Board
board_own = Your board
board_gap = gap
board_between_rows = { "; " }
board_in_words = Board: { $rows }
# $tile lists the tiles that one tap has moved.
board_moved = { tile_and_way }. Gap in row { $row }, column { $column }.
board_settled_rows =
    { $rows ->
        [one] The first row is in order.
       *[other] { $rows } rows are in order.
    }
