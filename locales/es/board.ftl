board = Tablero
board_own = Tu tablero
board_gap = hueco
board_between_rows = { "; " }
board_in_words = Tablero: { $rows }
board_moved = { tile_and_way }. Hueco en la fila { $row }, columna { $column }.
board_settled_rows =
    { $rows ->
        [one] La primera fila está en orden.
       *[other] Hay { $rows } filas en orden.
    }
