race = Corrida
race_go = Já!
race_put_in_order = Ponha as peças em ordem.
race_has_head_start = Você tem { $duration } de vantagem.
race_gives_head_start = Você está dando { $duration } de vantagem.
race_daily_counts = Tabuleiro de hoje. Esta tentativa vale.
race_daily_practice = Tabuleiro de hoje, como treino.
race_from_first_move = Os dois relógios começam no seu primeiro movimento.
race_has_rows =
    { $rows ->
        [1] { $name } fez a primeira linha.
        [2] { $name } fez duas linhas.
       *[other] { $name } fez { $rows } linhas.
    }
race_has_finished = { $name } terminou.
race_so_far = até agora
race_done_spoken = Resolvido em { $time }.
race_place_spoken = Resolvido em { $time }: { $place } lugar até agora.
race_seconds_left =
    { $seconds ->
        [0] Restam { $seconds } segundos.
        [one] Resta { $seconds } segundo.
       *[other] Restam { $seconds } segundos.
    }
race_gave_up = Você desistiu.
race_time_left = Acaba em { $time }
race_others_have = Os outros têm { $time }
race_finish_sending = Enviando sua chegada…
race_finish_unsent = Resolvido, mas ainda não enviado. Sua chegada só vale se for recebida a tempo.
race_placing = Calculando as colocações…
race_settling = Tempo esgotado! Calculando as colocações…
race_settling_offline = Tempo esgotado! Seus movimentos ficam guardados até o servidor voltar.
race_give_up = Desistir
race_give_up_warning = Sua colocação vai depender de como o tabuleiro está agora.
race_give_up_agree = Desistir mesmo?
race_leave = Sair

track = Pista
track_settled = Peças em ordem: { $settled } de { $tiles }
track_away = ausente
track_more = e mais { $players }

rivals = Rivais
rivals_boards = Tabuleiros
rivals_show = Ver rivais
rivals_hide = Ocultar rivais
rivals_more =
    { $rivals ->
        [1] +{ $rivals }[ rival]
       *[other] +{ $rivals }[ rivais]
    }
rival_away = { $moves }, ausente

watching = Assistindo
watching_seat_offered = Você pode jogar na revanche.
watching_next_round = Você está na próxima rodada.
watching_seat_if_free = Você pode jogar quando houver vaga.
watching_find_another = Procurar outra corrida

connection_connecting = Conectando…
connection_slow = Rede lenta
connection_reconnecting = Reconectando…
other_tab = Aberta em outra aba
other_tab_cause = Sua corrida foi para a aba mais nova.
other_tab_take_back = Jogar aqui

name_earlier_solve = { $name } (antes)
