board_squares = Um tabuleiro tem 9, 16, 25 ou 36 quadrados, e este tem { $found }.
board_row =
    { $found ->
        [0] A linha { $row } tem { $found } quadrados, mas um tabuleiro de { $rows } linhas precisa de { $rows } em cada uma.
        [one] A linha { $row } tem { $found } quadrado, mas um tabuleiro de { $rows } linhas precisa de { $rows } em cada uma.
       *[other] A linha { $row } tem { $found } quadrados, mas um tabuleiro de { $rows } linhas precisa de { $rows } em cada uma.
    }
board_rows = Um tabuleiro com linhas de { $width } precisa de { $width } delas, e este tem { $rows }.
board_two_kinds_of_gap = Tanto o 0 quanto o { $tile } podem ser o vazio: use só um deles.
board_not_a_tile = “{ $word }” não é um número de peça.
board_no_such_tile = Um tabuleiro { $size } não tem a peça { $tile }.
board_tile_twice = A peça { $tile } aparece duas vezes.
board_gaps = Há mais de um vazio.
board_unsolvable = Esta posição não tem solução.
board_in_order = Este tabuleiro já está em ordem.
bad_size = O tamanho deve ser 3, 4, 5 ou 6.
bad_seed = Uma semente tem 32 dígitos hexadecimais (de 0 a 9 e de “a” a “f”).
bad_shuffle = A mistura deve ser full ou quick.
code_length = Um código tem { $expected } letras e números, e este tem { $found }.
code_letter = Nenhum código contém “{ $letter }”.
name_empty = O nome precisa de pelo menos uma letra.
name_too_long =
    { $most ->
        [0] O nome pode ter no máximo { $most } caracteres.
        [one] O nome pode ter no máximo { $most } caractere.
       *[other] O nome pode ter no máximo { $most } caracteres.
    }
