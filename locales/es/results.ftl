results = Resultados
place_ordinal =
    { $form ->
       *[other] { $place }.º
    }

headline_done = ¡Resuelto!
headline_not_finished = Buen intento
headline_not_finished_spoken = Buen intento. El tablero quedó sin terminar.
headline_nobody = Nadie se clasificó
headline_nobody_spoken = Nadie se clasificó.
headline_you_win = ¡Ganaste!
headline_you_win_spoken = ¡Ganaste!
headline_wins = Gana { $name }
headline_wins_spoken = Gana { $name }.
headline_you_share = Compartes el primer puesto
headline_you_share_spoken = Compartes el primer puesto.
headline_shared = Empate en el primer puesto
headline_shared_spoken = Empate en el primer puesto.
headline_behind = { $place }, por { $margin }
headline_place = Puesto { $place }
results_your_place = Tu puesto es el { $place } de { $seats }.

results_best =
    { $shuffle ->
        [quick] ¡Tu mejor carrera de { $size } fácil, por { $margin }!
       *[full] ¡Tu mejor carrera de { $size }, por { $margin }!
    }
own_story_first =
    { $rows ->
        [1] Hiciste la primera fila antes que nadie.
        [2] Hiciste dos filas antes que nadie.
       *[other] Hiciste { $rows } filas antes que nadie.
    }
own_story_ahead = Llegaste { $margin } antes que { $name }.
own_story_behind = Llegaste { $margin } después que { $name }.
own_story_level = Hiciste exactamente el mismo tiempo que { $name }.
own_story_winner = { $name } ganó con { $time }.
own_story_time = Lo lograste en { $time } y { moves }.
own_story_near =
    { $rows ->
        [0] Te quedaste a { moves } de la meta.
        [1] Tenías la primera fila y te quedaste a { moves } de la meta.
       *[other] Tenías { $rows } filas y te quedaste a { moves } de la meta.
    }
own_story_settled =
    { $settled ->
        [one] Tenías { $settled } ficha en orden.
       *[other] Tenías { $settled } fichas en orden.
    }

ending_time_limit = La carrera llegó al tiempo límite.
ending_time_called = Se dio por acabada la carrera antes de que todos terminaran.
results_all = Los { $seats } puestos
ending_wait = Se agotó el tiempo para que terminaran los demás.
results_order = Los tableros sin terminar se clasifican por su distancia a la meta, no por el circuito.

standings_place = Puesto
standings_seat = Nombre
standings_moves = Movs.
standings_from_done = A la meta
standings_rating = [Nivel ]{ $rating } { $change }
standings_unrated = { $name } no puntúa: hacer { moves } en { $time } s supera el límite de velocidad de { $limit } movimientos por segundo.
results_finish_unsent =
    { $moves ->
        [one] Terminaste el tablero, pero tu último movimiento no llegó a tiempo al servidor. No cuenta para tu puesto.
       *[other] Terminaste el tablero, pero tus últimos { $moves } movimientos no llegaron a tiempo al servidor. No cuentan para tu puesto.
    }
results_moves_unsent =
    { $moves ->
        [one] Tu último movimiento no llegó a tiempo al servidor. No cuenta para tu puesto.
       *[other] Tus últimos { $moves } movimientos no llegaron a tiempo al servidor. No cuentan para tu puesto.
    }
results_charged = El servidor tardó en recibir tu llegada, y eso sumó { $time } s a tu tiempo.

saving_not_yet = Este resultado aún no se ha guardado. El servidor seguirá intentándolo.
saving_rating = Tu nivel en { $size } es { $rating } ({ $change }).

reveal = El tablero
reveal_sealed = La semilla, el replay y el análisis se abren a medianoche UTC.
reveal_unproven = El solucionador no se cargó, así que no se conoce la ruta más corta. En la revancha se intenta de nuevo.
reveal_dealt = { $size }, mezcla { shuffle_word }
reveal_seed = Semilla { $seed }
reveal_par_beaten = ¡{ $name } mejoró el Par, con { $moves }!
reveal_play_again = Jugarlo otra vez

rematch = Revancha
rematch_key = Pulsa Enter para la revancha.
rematch_wanted = { $name } quiere la revancha.
results_new_rivals = Otros rivales
results_daily_ranking = Clasificación de hoy
results_see_challenge = Ver el reto
results_try_again = Reintentar

check_start = Verificar carrera
check_download = Descargar registro
check_holds = Esta carrera pasa la verificación.
check_fails = ¡Esta carrera no pasa la verificación!
check_proving = Demostrando el Mínimo y las distancias…
check_no_solver = El solucionador no se cargó, así que el Mínimo queda sin verificar.
check_no_seed = Este tablero no tiene semilla.
check_lobby_unseen = La semilla genera este tablero y da el hash del registro. Este dispositivo no vio la sala.
check_last_lobby_unseen = La semilla genera este tablero y da el hash del registro. Este dispositivo no vio la última sala, solo una anterior.
check_lobby_seen = La semilla genera este tablero y da el hash que mostró tu sala.
check_replayed =
    { $seats ->
        [one] Al repetir la carrera, con { $seats } jugador y { moves }, salen estos tiempos y puestos.
       *[other] Al repetir la carrera, con { $seats } jugadores y { moves }, salen estos tiempos y puestos.
    }
check_proven = El Mínimo y todas las distancias quedan demostrados de nuevo.
check_other_result = El registro no coincide con el resultado de esta página.
check_other_hash = La semilla no da el hash que mostró tu sala.
