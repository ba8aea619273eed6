fault_version = Esta edição do jogo só lê registros da versão { $version }.
fault_size = O tabuleiro não é um { $size }.
fault_commitment = A semente, o tamanho e a mistura não geram o hash da sala.
fault_dealer = Esta edição do jogo não tem o sorteador { $dealer }.
fault_board = A semente não gera este tabuleiro.
fault_kind_word =
    { $kind ->
        [fewest] Mínimo
       *[par] Par
    }
fault_claim_kind = Um tabuleiro { $size } não tem { fault_kind_word }.
fault_claim_moves = O { fault_kind_word } consta como { $given }, mas a rota dele tem { moves }.
fault_claim_route = A rota do { fault_kind_word } não resolve o tabuleiro.
fault_no_seats = Não há jogadores.
fault_seat_twice = O jogador { $seat } aparece duas vezes.
fault_moves = O jogador { $seat } consta com { moves }, mas sua rota tem { $found }.
fault_time_count =
    { $times ->
        [0] O jogador { $seat } tem { moves } e { $times } tempos.
        [one] O jogador { $seat } tem { moves } e { $times } tempo.
       *[other] O jogador { $seat } tem { moves } e { $times } tempos.
    }
fault_times_backwards = Os tempos do jogador { $seat } andam para trás.
fault_before_start = O jogador { $seat } moveu antes da sua largada.
fault_after_finish = O movimento { $nth } do jogador { $seat } vem depois da sua chegada.
fault_illegal_move = O movimento { $nth } do jogador { $seat } é impossível.
fault_position = Os movimentos do jogador { $seat } não levam à sua posição.
fault_finish_missing = O jogador { $seat } resolveu o tabuleiro, mas não tem chegada.
fault_false_finish = O jogador { $seat } tem chegada, mas seus movimentos não resolvem o tabuleiro.
fault_finished_and_gave_up = O jogador { $seat } terminou e também desistiu.
fault_time = O tempo do jogador { $seat } consta como { $given } ms, mas seu último movimento e eventuais acréscimos dão { $found }.
fault_should_be_unrated = O jogador { $seat } passou do limite de velocidade, mas seu tempo não foi anulado.
fault_should_be_rated = O jogador { $seat } teve o tempo anulado, mas respeitou o limite de velocidade.
fault_bound_too_low = A distância do jogador { $seat } consta como { $given }, menos do que qualquer busca comprova.
fault_not_level = A distância do jogador { $seat } não foi igualada a um limite inferior menor que ela.
fault_distance = A distância do jogador { $seat } consta como { $given }, mas é { $found }.
fault_place = O jogador { $seat } consta na colocação { $given }, mas os tempos, as distâncias e os movimentos lhe dão a colocação { $found }.
fault_place_missing = O jogador { $seat } consta sem colocação, mas os tempos, as distâncias e os movimentos lhe dão a colocação { $found }.
fault_place_extra = O jogador { $seat } consta na colocação { $given }, mas os tempos, as distâncias e os movimentos não lhe dão colocação.
fault_order = Os jogadores não estão em ordem de colocação.
fault_wait = A espera não começou com a primeira chegada.
fault_deadline = O tempo do jogador { $seat } passa do prazo, { $deadline } ms.
fault_ending = O desfecho não bate com os tempos dos jogadores.
fault_fewest_disproved = O Mínimo consta como { $given }, mas a rota mais curta tem { moves }.
fault_distance_disproved = A distância do jogador { $seat } consta como { $given }, mas a rota mais curta tem { moves }.
