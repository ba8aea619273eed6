board = Tabuleiro
board_own = Seu tabuleiro
board_gap = vazio
board_between_rows = { "; " }
board_in_words = Tabuleiro: { $rows }
board_moved = { tile_and_way }. Vazio na linha { $row }, coluna { $column }.
board_settled_rows =
    { $rows ->
        [0] Nenhuma linha está em ordem.
        [1] A primeira linha está em ordem.
       *[other] { $rows } linhas estão em ordem.
    }
