### What is wrong with something that a player has typed or pasted.

board_squares = A board has 9, 16, 25 or 36 squares, and this has { $found }.
board_row =
    { $found ->
        [one] Row { $row } has { $found } square, but a board of { $rows } rows needs { $rows } in each.
       *[other] Row { $row } has { $found } squares, but a board of { $rows } rows needs { $rows } in each.
    }
board_rows = A board with rows of { $width } needs { $width } of them, and this has { $rows }.
board_two_kinds_of_gap = Both 0 and { $tile } could be the gap: use only one of them.
board_not_a_tile = “{ $word }” is not a tile number.
board_no_such_tile = A { $size } board has no tile { $tile }.
board_tile_twice = Tile { $tile } is there twice.
board_gaps = There is more than one gap.
board_unsolvable = This arrangement cannot be solved.
board_in_order = This board is in order already.
bad_size = The size must be 3, 4, 5 or 6.
bad_seed = A seed is 32 hexadecimal digits (0 to 9 and a to f).
bad_shuffle = The shuffle must be full or quick.
code_length = A code has { $expected } letters and digits, and this has { $found }.
code_letter = No code has “{ $letter }” in it.
name_empty = A name needs at least one letter.
name_too_long =
    { $most ->
        [one] A name may have at most { $most } character.
       *[other] A name may have at most { $most } characters.
    }
