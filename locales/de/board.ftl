board = Brett
board_own = Dein Brett
board_gap = Lücke
board_between_rows = { "; " }
board_in_words = Brett: { $rows }
board_moved = { tile_and_way }. Lücke in Reihe { $row }, Spalte { $column }.
board_settled_rows =
    { $rows ->
        [one] Die erste Reihe ist geordnet.
       *[other] { $rows } Reihen sind geordnet.
    }
