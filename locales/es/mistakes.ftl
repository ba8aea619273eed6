board_squares = Un tablero tiene 9, 16, 25 o 36 casillas, y este tiene { $found }.
board_row =
    { $found ->
        [one] La fila { $row } tiene { $found } casilla, pero un tablero de { $rows } filas necesita { $rows } en cada una.
       *[other] La fila { $row } tiene { $found } casillas, pero un tablero de { $rows } filas necesita { $rows } en cada una.
    }
board_rows = Un tablero con filas de { $width } necesita { $width } filas, y este tiene { $rows }.
board_two_kinds_of_gap = Tanto 0 como { $tile } podrían ser el hueco: usa solo uno de los dos.
board_not_a_tile = «{ $word }» no es un número de ficha.
board_no_such_tile = Un tablero de { $size } no tiene ficha { $tile }.
board_tile_twice = La ficha { $tile } aparece dos veces.
board_gaps = Hay más de un hueco.
board_unsolvable = Esta posición no tiene solución.
board_in_order = Este tablero ya está en orden.
bad_size = El tamaño debe ser 3, 4, 5 o 6.
bad_seed = Una semilla tiene 32 dígitos hexadecimales (0-9 y a-f).
bad_shuffle = La mezcla debe ser full o quick.
code_length = Un código tiene { $expected } letras y cifras, y este tiene { $found }.
code_letter = Ningún código contiene «{ $letter }».
name_empty = Un nombre necesita al menos una letra.
name_too_long =
    { $most ->
        [one] Un nombre puede tener { $most } carácter como máximo.
       *[other] Un nombre puede tener { $most } caracteres como máximo.
    }
