home_motto = Ordene as peças. [Antes de todos.]
race_friends = Jogar com amigos
race_computer = Contra o robô
home_host = Liderar um grupo
you_are_offline = Você está offline. Jogar com amigos exige conexão; com robôs, não.

warm_up = Tabuleiro de aquecimento
warm_up_try = Experimente: toque no { $tile }
warm_up_try_before_race = Aquecimento: toque no { $tile }
warm_up_tap = Agora no { $tile }
warm_up_tap_run = Toque no { $tile } para deslizar duas peças
warm_up_order = Ordene de 1 a 8, com o vazio no fim
warm_up_order_before_race = Aquecimento: ordene de 1 a 8
warm_up_done = Em ordem! Assim se vence a corrida.

home_back_to_race = Voltar à sua corrida
home_race_running = Sua corrida { $size } começou
home_race_lobby = Você estava na sala
home_back_to_game = Voltar ao seu jogo

home_own_table = Seu grupo
home_table_of = Grupo de { $name }
home_table_line =
    { $people ->
        [0] { $people } pessoas · { $date }
        [one] { $people } pessoa · { $date }
       *[other] { $people } pessoas · { $date }
    }

home_daily_open =
    { $hours ->
        [0] Última hora
        [one] Resta { $hours } h
       *[other] Restam { $hours } h
    }
home_daily_done =
    { $hours ->
        [0] Feito. Novo em breve
       *[other] Feito. Novo em { $hours } h
    }
home_streak =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
home_waiting = { $players } esperando no { $size }

home_alone = Jogar solo
home_size = { $size }[ { shuffle_word }]
home_go_on = retomar

home_have_code = Tem um código?
home_join = Entrar em uma corrida
home_no_code = Sem código? Jogue com quem também está procurando.
race_code = Código da corrida
race_code_prompt = Código ou link
race_code_join = Entrar
race_code_unknown = Nenhuma corrida tem o código { $code }. Confira com quem convidou você.
race_code_other_link = Esse link não é de uma corrida.
