daily = Tabuleiro do dia
daily_today = Tabuleiro de hoje
daily_next =
    { $hours ->
        [0] { $date }. Novo tabuleiro em { $minutes } min.
       *[other] { $date }. Novo tabuleiro em { $hours } h.
    }
daily_streak =
    { $days ->
        [0] Sequência: { $days } dias
        [one] Sequência: { $days } dia
       *[other] Sequência: { $days } dias
    }
daily_play = Jogar o tabuleiro de hoje
daily_play_note = Vale a 1ª tentativa, desde a largada.
daily_go_on = Continuar
daily_go_on_note = Sua tentativa está em andamento.
daily_practise = Treinar
daily_practise_note = Só vale a primeira tentativa.
daily_attempt = Sua tentativa
daily_so_far = { $place } até agora
daily_no_time = Sem tempo
daily_ranking = Ranking
daily_nobody = Ninguém terminou ainda.
daily_note = Este ranking é na base da confiança, pois dá para espiar o tabuleiro em uma janela anônima. Por isso, não conta para o rating. Ele é público e permanente. À meia-noite UTC, o tabuleiro muda, e sua semente, seu replay e sua análise são liberados.
daily_hash = A semente de hoje deve bater com este SHA-256: { $hash }

daily_own_place = Você ficou em { $place }, com { $time }.
daily_own_time = Você terminou em { $time }.
daily_own_no_time = Sua tentativa não marcou tempo.
daily_yesterday = Ontem: { $attempt }

dailies = Tabuleiros anteriores
dailies_offer = Rankings finais e treino
daily_its_ranking = Ranking daquele dia
dailies_calendar = Calendário
dailies_earlier = Mês anterior
dailies_later = Mês seguinte
dailies_today = { $date }, hoje
dailies_finished = { $date }, resolvido
dailies_no_board = Não houve tabuleiro { $size } em { $date }, pois ninguém pediu.
dailies_nobody = Ninguém terminou este tabuleiro.
