table_closed = Este grupo foi fechado
table_closed_cause = Quem liderava excluiu o grupo.
table_removed = Você está fora deste grupo
table_removed_cause = Quem lidera removeu você. Se deixar você voltar, esta página vai mudar.
table_next_is_open = A próxima corrida deste grupo está aberta.
table_has_gone_on = Este grupo já fez outra corrida depois desta.
table_host_goes_on = Fique aqui para a próxima rodada.
table_join_next = Entrar no grupo

series = Rodadas, valendo pontos
series_length =
    { $rounds ->
        [0] Sem série
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
series_round = Rodada { $round } de { $rounds }
series_summary = { $settings } · { $round }
series_after = Pontos · { $round }
series_standings = Classificação
series_this_round = Esta rodada
series_all = Classificação completa
series_next_round = Próxima rodada
series_new = Nova série
series_points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
series_own = Você está em { $place } de { $players }, com { series_points }.
series_up = subiu { $places }
series_down = caiu { $places }
series_you_win = Você venceu a série!
series_wins = { $name } venceu a série!
series_you_share = Você dividiu a vitória na série!
series_shared = A série terminou empatada!

people = Pessoas
people_search = Buscar um nome
people_nobody = Ninguém
people_extent = { $first }–{ $last } de { $total }
people_earlier = Anterior
people_later = Próxima
people_from_done = a { $distance } do fim

lead_count_in =
    { $players ->
        [0] Escaneie para entrar
        [one] { $players } entrou
       *[other] { $players } entraram
    }
lead_you_are_in = Você entrou!
lead_needs_players = Mostre esta tela ao seu grupo. Só você pode dar a largada.
lead_host_starts = Quem lidera o grupo dá a largada.
lead_lock = Trancar
lead_unlock = Destrancar
lead_start = Começar
lead_start_round = Começar rodada { $round }
lead_play = Jogar também
lead_count_done =
    { $done ->
        [1] { $done } de { $players } terminou
       *[other] { $done } de { $players } terminaram
    }
lead_featured = Quase lá: { $name }
lead_join_next = Entre na próxima rodada:
lead_end_now = Encerrar já
lead_end_warning = A colocação de cada um vai depender de como seu tabuleiro está agora.
lead_end_agree = Encerrar a corrida
lead_name = Nome
lead_remove = Remover
lead_remove_warning = { $name } vai sair deste grupo, e seu nome vai sumir de todas as telas.
lead_readmit = Deixar voltar
lead_hand_on = Tornar líder
lead_hand_on_warning = { $name } vai liderar este grupo no seu lugar.
lead_sheet = Baixar resultados
lead_clear = Zerar o placar
lead_clear_warning = Todos os pontos, vitórias e resultados para baixar serão apagados.
lead_delete = Excluir este grupo
lead_delete_warning = O link, a lista de pessoas e o placar serão apagados para sempre.
