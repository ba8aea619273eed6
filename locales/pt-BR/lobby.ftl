lobby = Sala
lobby_dealing = Sorteando o tabuleiro…
lobby_own = Sua corrida
lobby_invited = { $name } convida você para uma corrida
lobby_players = Jogadores
lobby_joined = { $name } entrou.
lobby_watchers = Assistindo: { $names }
lobby_other_watchers = mais { $watchers }
lobby_locked = Ninguém mais pode entrar.
lobby_generated_names = Todos usam nomes gerados.
lobby_head_start = Não vale rating, pois há vantagem.
lobby_needs_pacer = Adicione um robô para jogar.
lobby_needs_rival = Convide um amigo ou adicione um robô.
lobby_others_ready = Todos os outros estão a postos.
lobby_count_ready = { $ready } de { $seats } a postos
lobby_sit = Entrar na corrida
lobby_ready = A postos
lobby_undo_ready = Ainda não
lobby_start = Começar já
lobby_change_token = Trocar seu avatar
lobby_preferences = Som e controles

invite = Convidar amigos
invite_enlarge = Ampliar o QR code
invite_code = Escaneie ou digite o código
invite_share = Enviar link
invite_to_race = Vem apostar corrida comigo no Tilerace!
invite_this_network = Este link só funciona nesta rede: seus amigos precisam estar no mesmo Wi-Fi.
invite_this_device = Este link só funciona neste aparelho: o servidor não está aberto a uma rede.

seat_ready = A postos
seat_away = Ausente
seat_not_ready = Ainda não
mark_you = você
mark_host = líder
mark_removed = fora
mark_practice = treino
mark_wins =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
mark_head_start = vantagem { $duration }

watching_chose = Você está assistindo a esta corrida.
watching_came_late = A corrida já tinha começado, então você está assistindo.
watching_table_full = A corrida estava lotada, então você está assistindo.
watching_in_line = Você está em { $place } na fila para jogar.
watching_locked = A corrida estava trancada, então você está assistindo.
watching_absent = Você estava ausente, então está assistindo.
watching_removed = Quem lidera tirou você da corrida, então você está assistindo.
watching_not_ready = A corrida começou antes de você ficar a postos, então você está assistindo.

lobby_goal = Vence o 1º a ordenar assim
lobby_summary =
    { $shuffle ->
        [quick] { $size } { shuffle_word } · { $limit }
       *[full] { $size } · { $limit }
    }
lobby_change = Mudar
lobby_more = Mais
lobby_settings = Esta corrida
lobby_shuffle_meaning = A mistura Fácil mexe pouco no tabuleiro, então a corrida é mais curta.
lobby_time_limit = Limite de tempo
lobby_wait = Prazo para os outros
lobby_wait_for_everyone = À vontade
lobby_watch = Só assistir
lobby_sealed_hash = O tabuleiro é escolhido e lacrado antes da corrida. A semente aparece no final e deve bater com este SHA-256: { $hash }
lobby_remove = Remover { $name }
lobby_remove_warning = { $name } vai sair desta corrida.
lobby_remove_agree = Remover?
hosting_computer = Robô
hosting_add_computer = Adicionar robô
hosting_about = cerca de { $time }
hosting_your_pace = seu ritmo
hosting_lock = Não deixar mais ninguém entrar
hosting_generate_names = Só nomes gerados
hosting_head_starts = Quem tem vantagem vê o tabuleiro mais cedo. Nesse caso, a corrida não vale rating.
hosting_head_start_for = Vantagem para { $name }
hosting_no_head_start = Sem vantagem
