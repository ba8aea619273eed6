race = Carrera
race_go = ¡Ya!
race_put_in_order = Ordena las fichas.
race_has_head_start = Tienes { $duration } de ventaja.
race_gives_head_start = Das { $duration } de ventaja.
race_daily_counts = Tablero de hoy. Este intento cuenta.
race_daily_practice = Tablero de hoy, de práctica.
race_from_first_move = Los dos relojes arrancan con tu primer movimiento.
race_has_rows =
    { $rows ->
        [1] { $name } ya tiene la primera fila.
        [2] { $name } ya tiene dos filas.
       *[other] { $name } ya tiene { $rows } filas.
    }
race_has_finished = { $name } ha terminado.
race_so_far = por ahora
race_done_spoken = Resuelto en { $time }.
race_place_spoken = Resuelto en { $time }: puesto { $place } por ahora.
race_seconds_left =
    { $seconds ->
        [one] Queda { $seconds } segundo.
       *[other] Quedan { $seconds } segundos.
    }
race_gave_up = Te rendiste.
race_time_left = Quedan { $time }
race_others_have = Los demás tienen { $time }
race_finish_sending = Enviando tu llegada…
race_finish_unsent = Resuelto, pero aún sin enviar. Tu llegada solo cuenta si se recibe a tiempo.
race_placing = Calculando los puestos…
race_settling = ¡Tiempo! Calculando los puestos…
race_settling_offline = ¡Tiempo! Tus movimientos se guardan hasta que vuelva el servidor.
race_give_up = Rendirme
race_give_up_warning = Tu puesto dependerá de cómo esté ahora tu tablero.
race_give_up_agree = ¿Te rindes?
race_leave = Salir

track = Circuito
track_settled = Fichas en orden: { $settled } de { $tiles }
track_away = ausente
track_more = y { $players } más

rivals = Rivales
rivals_boards = Tableros
rivals_show = Ver rivales
rivals_hide = Ocultar rivales
rivals_more =
    { $rivals ->
        [one] +{ $rivals }[ rival más]
       *[other] +{ $rivals }[ rivales más]
    }
rival_away = { $moves }, ausente

watching = Mirando
watching_seat_offered = Puedes jugar en la revancha.
watching_next_round = Entras en la próxima ronda.
watching_seat_if_free = Podrás jugar cuando haya espacio.
watching_find_another = Buscar otra carrera

connection_connecting = Conectando…
connection_slow = Conexión lenta
connection_reconnecting = Reconectando…
other_tab = Abierta en otra pestaña
other_tab_cause = Tu carrera ha pasado a la pestaña más reciente.
other_tab_take_back = Jugar aquí

name_earlier_solve = { $name } (antes)
