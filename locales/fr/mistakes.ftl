board_squares = Une grille a 9, 16, 25 ou 36 cases, et celle-ci en a { $found }.
board_row =
    { $found ->
        [one] La ligne { $row } a { $found } case, mais une grille de { $rows } lignes en demande { $rows } par ligne.
       *[other] La ligne { $row } a { $found } cases, mais une grille de { $rows } lignes en demande { $rows } par ligne.
    }
board_rows = Avec des lignes de { $width }, il faut { $width } lignes, et cette grille en a { $rows }.
board_two_kinds_of_gap = 0 et { $tile } peuvent tous deux être la case vide : n’utilise que l’un des deux.
board_not_a_tile = « { $word } » n’est pas un numéro de tuile.
board_no_such_tile = Une grille { $size } n’a pas de tuile { $tile }.
board_tile_twice = La tuile { $tile } apparaît deux fois.
board_gaps = Il y a plus d’une case vide.
board_unsolvable = Cette disposition est impossible à résoudre.
board_in_order = Cette grille est déjà en ordre.
bad_size = La taille doit être 3, 4, 5 ou 6.
bad_seed = Une graine compte 32 chiffres hexadécimaux (de 0 à 9 et de a à f).
bad_shuffle = Le mélange doit être full ou quick.
code_length = Un code compte { $expected } lettres et chiffres, et celui-ci en a { $found }.
code_letter = Aucun code ne contient « { $letter } ».
name_empty = Un nom doit avoir au moins une lettre.
name_too_long =
    { $most ->
        [one] Un nom peut avoir au plus { $most } caractère.
       *[other] Un nom peut avoir au plus { $most } caractères.
    }
