board = Grille
board_own = Ta grille
board_gap = case vide
board_between_rows = { " ; " }
board_in_words = Grille : { $rows }
board_moved = { tile_and_way }. Case vide ligne { $row }, colonne { $column }.
board_settled_rows =
    { $rows ->
        [1] La première ligne est en ordre.
        [one] { $rows } ligne est en ordre.
       *[other] { $rows } lignes sont en ordre.
    }
