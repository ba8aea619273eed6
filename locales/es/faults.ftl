fault_version = Esta versión del juego solo lee registros de la versión { $version }.
fault_size = El tablero no es de { $size }.
fault_commitment = La semilla, el tamaño y la mezcla no dan el hash de la sala.
fault_dealer = Esta versión del juego no tiene el generador { $dealer }.
fault_board = La semilla no genera este tablero.
fault_kind_word =
    { $kind ->
        [fewest] Mínimo
       *[par] Par
    }
fault_claim_kind = Un tablero de { $size } no tiene { fault_kind_word }.
fault_claim_moves = El { fault_kind_word } figura como { $given }, pero su ruta tiene { moves }.
fault_claim_route = La ruta del { fault_kind_word } no resuelve el tablero.
fault_no_seats = No tiene jugadores.
fault_seat_twice = El jugador { $seat } aparece dos veces.
fault_moves = El jugador { $seat } figura con { moves }, pero su ruta tiene { $found }.
fault_time_count =
    { $times ->
        [one] El jugador { $seat } tiene { moves } y { $times } tiempo.
       *[other] El jugador { $seat } tiene { moves } y { $times } tiempos.
    }
fault_times_backwards = Los tiempos del jugador { $seat } van hacia atrás.
fault_before_start = El jugador { $seat } movió antes de su salida.
fault_after_finish = El movimiento { $nth } del jugador { $seat } es posterior a su llegada.
fault_illegal_move = El movimiento { $nth } del jugador { $seat } es imposible.
fault_position = Los movimientos del jugador { $seat } no llevan a su posición.
fault_finish_missing = El jugador { $seat } resolvió el tablero, pero no consta su llegada.
fault_false_finish = Consta la llegada del jugador { $seat }, pero sus movimientos no resuelven el tablero.
fault_finished_and_gave_up = El jugador { $seat } terminó y también se rindió.
fault_time = El tiempo del jugador { $seat } figura como { $given } ms, pero su último movimiento, más el recargo si lo hay, da { $found }.
fault_should_be_unrated = El jugador { $seat } superó el límite de velocidad, pero no figura como «no puntúa».
fault_should_be_rated = El jugador { $seat } no puntúa, pero respetó el límite de velocidad.
fault_bound_too_low = La distancia del jugador { $seat } figura como { $given }, menos de lo que demuestra cualquier búsqueda.
fault_not_level = La distancia del jugador { $seat } no se ha igualado a una cota que queda por debajo.
fault_distance = La distancia del jugador { $seat } figura como { $given }, pero es { $found }.
fault_place = El jugador { $seat } figura en el puesto { $given }, pero los tiempos, las distancias y los movimientos le dan el puesto { $found }.
fault_place_missing = El jugador { $seat } figura sin puesto, pero los tiempos, las distancias y los movimientos le dan el puesto { $found }.
fault_place_extra = El jugador { $seat } figura en el puesto { $given }, pero los tiempos, las distancias y los movimientos no le dan ninguno.
fault_order = Los jugadores no están ordenados por puesto.
fault_wait = La espera no empezó con la primera llegada.
fault_deadline = El tiempo del jugador { $seat } supera el plazo de { $deadline } ms.
fault_ending = Su final no se deduce de los tiempos de los jugadores.
fault_fewest_disproved = El Mínimo figura como { $given }, pero la ruta más corta tiene { moves }.
fault_distance_disproved = La distancia del jugador { $seat } figura como { $given }, pero la ruta más corta tiene { moves }.
