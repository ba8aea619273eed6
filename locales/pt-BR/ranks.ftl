ranks_times = Tempos
ranks_ratings = Ratings
ranks_dailies = Do dia

leaderboard_times = Melhores tempos
leaderboard_when = Período
leaderboard_today = Hoje
leaderboard_week = Semana
leaderboard_all = Geral
leaderboard_shuffle = Mistura { shuffle_name }
leaderboard_empty = Ainda não há ninguém aqui.
leaderboard_no_time = Você não tem tempo marcado no { $size } { shuffle_word } em corrida valendo rating. Tabuleiros do dia, desafios e corridas contra o robô não contam.
leaderboard_no_rating = Você não fez nenhuma corrida valendo rating no { $size } { shuffle_word }. Para isso, é preciso enfrentar outra pessoa.
leaderboard_no_time_lately =
    { $period ->
        [today] Você tem um tempo em “Geral”, mas nenhum hoje.
       *[week] Você tem um tempo em “Geral”, mas nenhum nesta semana.
    }
leaderboard_no_race_lately =
    { $period ->
        [today] Você aparece em “Geral”, mas não fez nenhuma corrida dessas hoje.
       *[week] Você aparece em “Geral”, mas não fez nenhuma corrida dessas nesta semana.
    }
leaderboard_times_caution = Nada barra um solucionador desacelerado até o ritmo humano, então julgue um tempo pelos movimentos.
leaderboard_ratings_caution = O rating aparece a partir da quinta corrida. Nada barra um solucionador desacelerado até o ritmo humano.
leaderboard_about = Como funciona
leaderboard_about_times = Qualquer pessoa pode ver ou enfrentar um recorde que tenha link. A corrida e os rivais nunca aparecem.
leaderboard_about_ratings = O rating é a habilidade que suas colocações mostram, menos três vezes a incerteza. Cada tamanho tem o seu.
leaderboard_limit = O limite de velocidade, em geral { $limit } movimentos por segundo, só barra a chegada instantânea de um programa. Ele não impede que alguém jogue contra si mesmo. Os dias e as semanas viram à meia-noite UTC.
leaderboard_names = Você aparece com um nome gerado, a menos que escolha um em [Você]. Para denunciar um nome, informe ao administrador a etiqueta ao lado dele.

ranking_rank = Pos.
ranking_rating = Rating
ranking_new = Novo

best = Um recorde
best_set = { $size } { shuffle_word }, { $date }
best_watch = Assistir
best_gone = Essa resolução não está disponível
best_gone_cause = O resultado expirou, quem jogou saiu dos rankings ou o link está errado.

date = { date_recent } { $year }
date_recent =
    { $month ->
        [1] { $day } jan
        [2] { $day } fev
        [3] { $day } mar
        [4] { $day } abr
        [5] { $day } mai
        [6] { $day } jun
        [7] { $day } jul
        [8] { $day } ago
        [9] { $day } set
        [10] { $day } out
        [11] { $day } nov
       *[other] { $day } dez
    }
date_month =
    { $month ->
        [1] Janeiro de { $year }
        [2] Fevereiro de { $year }
        [3] Março de { $year }
        [4] Abril de { $year }
        [5] Maio de { $year }
        [6] Junho de { $year }
        [7] Julho de { $year }
        [8] Agosto de { $year }
        [9] Setembro de { $year }
        [10] Outubro de { $year }
        [11] Novembro de { $year }
       *[other] Dezembro de { $year }
    }
date_weekday =
    { $weekday ->
        [0] 2ª
        [1] 3ª
        [2] 4ª
        [3] 5ª
        [4] 6ª
        [5] Sá
       *[other] Do
    }
