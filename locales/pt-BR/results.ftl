results = Resultados
place_ordinal =
    { $form ->
       *[other] { $place }º
    }

headline_done = Resolvido!
headline_not_finished = Boa tentativa
headline_not_finished_spoken = Boa tentativa. O tabuleiro não foi resolvido.
headline_nobody = Ninguém se classificou
headline_nobody_spoken = Ninguém se classificou.
headline_you_win = Você venceu!
headline_you_win_spoken = Você venceu!
headline_wins = { $name } venceu
headline_wins_spoken = { $name } venceu.
headline_you_share = Você empatou em primeiro
headline_you_share_spoken = Você empatou em primeiro.
headline_shared = Empate em primeiro lugar
headline_shared_spoken = Empate em primeiro lugar.
headline_behind = { $place } lugar, por { $margin }
headline_place = { $place } lugar
results_your_place = Você ficou em { $place } de { $seats }.

results_best =
    { $shuffle ->
        [quick] Sua melhor corrida no { $size } fácil, por { $margin }!
       *[full] Sua melhor corrida no { $size }, por { $margin }!
    }
own_story_first =
    { $rows ->
        [1] Você fez a primeira linha antes de todos.
        [2] Você fez duas linhas antes de todos.
       *[other] Você fez { $rows } linhas antes de todos.
    }
own_story_ahead = Você chegou { $margin } à frente de { $name }.
own_story_behind = Você chegou { $margin } atrás de { $name }.
own_story_level = Você fez exatamente o mesmo tempo que { $name }.
own_story_winner = { $name } venceu em { $time }.
own_story_time = Você resolveu em { $time }, com { moves }.
own_story_near =
    { $rows ->
        [0] Você ficou a { moves } do fim.
        [1] Você fez a primeira linha e ficou a { moves } do fim.
        [2] Você fez duas linhas e ficou a { moves } do fim.
       *[other] Você fez { $rows } linhas e ficou a { moves } do fim.
    }
own_story_settled =
    { $settled ->
        [0] Você deixou { $settled } peças em ordem.
        [one] Você deixou { $settled } peça em ordem.
       *[other] Você deixou { $settled } peças em ordem.
    }

ending_time_limit = A corrida acabou no limite de tempo.
ending_time_called = A corrida foi encerrada antes de todos terminarem.
results_all = Todas as { $seats } colocações
ending_wait = Acabou o prazo para os outros terminarem.
results_order = Tabuleiros não resolvidos são classificados pela distância do fim, não pela pista.

standings_place = Lugar
standings_seat = Nome
standings_moves = Mov.
standings_from_done = Falta
standings_rating = [Rating ]{ $rating } { $change }
standings_unrated = { $name } teve o tempo anulado: fazer { moves } em { $time } s passa do limite de velocidade de { $limit } movimentos por segundo.
results_finish_unsent =
    { $moves ->
        [1] Você resolveu o tabuleiro, mas seu último movimento não chegou ao servidor a tempo. Ele não contou para a sua colocação.
       *[other] Você resolveu o tabuleiro, mas seus últimos { $moves } movimentos não chegaram ao servidor a tempo. Eles não contaram para a sua colocação.
    }
results_moves_unsent =
    { $moves ->
        [1] Seu último movimento não chegou ao servidor a tempo. Ele não contou para a sua colocação.
       *[other] Seus últimos { $moves } movimentos não chegaram ao servidor a tempo. Eles não contaram para a sua colocação.
    }
results_charged = O servidor demorou a receber sua chegada, o que somou { $time } s ao seu tempo.

saving_not_yet = Este resultado ainda não foi salvo. O servidor vai continuar tentando.
saving_rating = Seu rating no { $size } é { $rating } ({ $change }).

reveal = O tabuleiro
reveal_sealed = A semente, o replay e a análise são liberados à meia-noite UTC.
reveal_unproven = O solucionador não carregou, então não se sabe qual é a rota mais curta. Na revanche, o jogo tenta carregá-lo de novo.
reveal_dealt = { $size }, mistura { shuffle_word }
reveal_seed = Semente { $seed }
reveal_par_beaten = { $name } superou o Par, com { $moves }!
reveal_play_again = Jogar de novo

rematch = Revanche
rematch_key = Aperte Enter para uma revanche.
rematch_wanted = { $name } quer revanche.
results_new_rivals = Novos rivais
results_daily_ranking = Ranking de hoje
results_see_challenge = Ver o desafio
results_try_again = Tentar de novo

check_start = Conferir esta corrida
check_download = Baixar registro
check_holds = Esta corrida confere.
check_fails = Esta corrida não confere!
check_proving = Comprovando o Mínimo e as distâncias…
check_no_solver = O solucionador não carregou, então o Mínimo não foi conferido.
check_no_seed = Este tabuleiro não tem semente.
check_lobby_unseen = A semente gera este tabuleiro e o hash do registro. Este aparelho não viu a sala.
check_last_lobby_unseen = A semente gera este tabuleiro e o hash do registro. Este aparelho não viu a última sala, só uma anterior.
check_lobby_seen = A semente gera este tabuleiro e o hash que sua sala mostrou.
check_replayed =
    { $seats ->
        [1] O replay de { $seats } jogador e { moves } dá estes tempos e colocações.
       *[other] O replay de { $seats } jogadores e { moves } dá estes tempos e colocações.
    }
check_proven = O Mínimo e todas as distâncias foram comprovados de novo.
check_other_result = O registro é diferente do resultado desta página.
check_other_hash = A semente não gera o hash que sua sala mostrou.
