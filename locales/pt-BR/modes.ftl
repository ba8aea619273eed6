quick = Partida rápida
quick_looking = Procurando rivais
quick_alone = Só você está esperando no { $size }.
quick_waiting = { $players } esperando no { $size }.
quick_about_to_start = A corrida já vai começar.
quick_race_computers = Jogar contra o robô
quick_stop = Parar a busca

ghost = Desafio
ghost_own = Seu desafio
ghost_challenges = { $name } desafia você
ghost_size_and_moves = { $size }, { moves }
ghost_practice_known = Esta resolução foi treino: o tabuleiro não foi sorteado na hora.
ghost_practice_repeated = Esta resolução foi treino: não foi a primeira tentativa.
ghost_practice_aided = Esta resolução foi treino: teve ajuda.
ghost_practice_paused = Esta resolução foi treino: teve pausa.
ghost_same_board = Você recebe o mesmo tabuleiro, e { $name } vê como você se saiu.
ghost_race = Aceitar o desafio
ghost_race_own = Enfrentar seu tempo
ghost_sent_as = Será enviado em nome de { $name }.
ghost_show_link = Link e QR code
ghost_invite = Enviar a um amigo
ghost_invite_text = Você consegue bater meu tempo no Tilerace?
ghost_tries = Quem tentou
ghost_no_tries = Ninguém tentou ainda. Para voltar a esta página, procure em “Você”.
ghost_latest_tries = As últimas { $shown } de { $tries }.
ghost_try =
    { $outcome ->
        [unrated] tempo anulado
        [unfinished] não terminou
        [won] ficou em primeiro
       *[lost] ficou em segundo
    }
ghost_try_again = { ghost_try }, em treino
