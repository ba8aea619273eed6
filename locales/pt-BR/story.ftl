story_result = Resultado
story_play_on = Jogar mais

replay = Replay
replay_done_in = ✓ { moves }
replay_route = Rota
replay_in_slidysim = Abrir no slidysim
replay_pace =
    { $who ->
        [you] { replay_claimed_route } segue o seu ritmo.
       *[other] { replay_claimed_route } segue o ritmo de { $name }.
    }
replay_claimed_route =
    { $kind ->
        [fewest] A rota do Mínimo
       *[par] A rota do Par
    }
replay_step_back = Voltar
replay_step_on = Avançar
replay_speed = Velocidade

review = Análise
review_no_solver = O solucionador não carregou.

chart_exact = Movimentos até o fim, exatamente
chart_bound = Movimentos até o fim, pelo menos
chart_start = Largada
chart_measuring = Medindo cada posição…
chart_key = Os pontos marcam movimentos perdidos. Toque em um para ver a posição.
chart_key_with_lead = Os pontos marcam movimentos perdidos, e a faixa, quem estava na frente. Toque para ver.
chart_key_bound = Os pontos marcam movimentos que levaram de volta à mesma posição.
chart_key_bound_with_lead = Os pontos marcam movimentos que levaram de volta à mesma posição. A faixa mostra de quem é a curva mais baixa.

losses_no_move =
    { $who ->
        [you] Você não fez nenhum movimento.
       *[other] { $name } não fez nenhum movimento.
    }
losses_none =
    { $who ->
        [you] Você não perdeu nenhum movimento.
       *[other] { $name } não perdeu nenhum movimento.
    }
losses_some = Uma rota perfeita pouparia { moves }, principalmente aqui:
losses_chip = Mov. { $nth }: { $change }
losses_none_bound = Não há movimento comprovadamente perdido.
losses_some_bound = { moves } só para voltar à mesma posição:

lead_kept =
    { $who ->
        [you] Ninguém ultrapassou você.
       *[other] Ninguém ultrapassou { $name }.
    }
lead_kept_bound =
    { $who ->
        [you] Nenhuma curva ficou abaixo da sua.
       *[other] Nenhuma curva ficou abaixo da de { $name }.
    }
lead_changes_bound = Onde outra curva passou a ser a mais baixa:
lead_changes =
    { $changes ->
        [1] A dianteira mudou uma vez:
       *[other] A dianteira mudou { $changes } vezes:
    }
lead_last_changes = A dianteira mudou { $changes } vezes. As últimas:
lead_chip = { $time }: { $name }
lead_note = Cada uma abre o último erro de quem ficou para trás.

moment = A posição escolhida
moment_move =
    { $who ->
        [you] Seu movimento { $nth }, em { $time }
       *[other] Movimento { $nth } de { $name }, em { $time }
    }
moment_end =
    { $who ->
        [you] Onde você parou
       *[other] Onde { $name } parou
    }
moment_distance = A { $distance } do fim.
moment_bound = A pelo menos { $distance } do fim.
moment_slid = Deslizou a peça { tile_and_way }.
moment_lost =
    { $more ->
        [0] Deslizou a peça { tile_and_way } e perdeu { moves }.
       *[other] Deslizou a peça { tile_and_way } e mais { $more } na direção errada, e perdeu { moves }.
    }
moment_looking = Procurando um movimento melhor…
moment_better = Melhor: deslizar a peça { tile_and_way }.
moment_detour = Deslizou a peça { tile_and_way } e voltou aqui depois de { moves }.
moment_copy = Copiar:

splits = Parciais
splits_done = Fim
splits_note = A parcial é o momento em que aquela linha e as de cima ficaram em ordem pela primeira vez.
