story_result = Resultado
story_play_on = Continuar

replay = Replay
replay_done_in = ✓ { moves }
replay_route = Ruta
replay_in_slidysim = Abrir en slidysim
replay_pace =
    { $who ->
        [you] { replay_claimed_route } va a tu ritmo.
       *[other] { replay_claimed_route } va al ritmo de { $name }.
    }
replay_claimed_route =
    { $kind ->
        [fewest] La ruta del Mínimo
       *[par] La ruta del Par
    }
replay_step_back = Atrás
replay_step_on = Adelante
replay_speed = Velocidad

review = Análisis
review_no_solver = El solucionador no se cargó.

chart_exact = Movimientos hasta la meta, exactos
chart_bound = Movimientos hasta la meta, al menos
chart_start = Salida
chart_measuring = Midiendo cada posición…
chart_key = Los puntos marcan movimientos perdidos. Toca uno para ver la posición.
chart_key_with_lead = Los puntos marcan movimientos perdidos, y la franja, quién iba delante. Toca un punto o la franja.
chart_key_bound = Los puntos marcan movimientos que volvieron a donde empezaron.
chart_key_bound_with_lead = Los puntos marcan movimientos que volvieron a donde empezaron. La franja muestra de quién es la línea más baja.

losses_no_move =
    { $who ->
        [you] No hiciste ningún movimiento.
       *[other] { $name } no hizo ningún movimiento.
    }
losses_none =
    { $who ->
        [you] No perdiste ningún movimiento.
       *[other] { $name } no perdió ningún movimiento.
    }
losses_some = Una ruta perfecta ahorraría { moves }, sobre todo aquí:
losses_chip = Mov. { $nth }: { $change }
losses_none_bound = No se ha demostrado que se perdiera ningún movimiento.
losses_some_bound =
    { $moves ->
        [one] { moves } solo volvió a donde empezó:
       *[other] { moves } solo volvieron a donde empezaron:
    }

lead_kept =
    { $who ->
        [you] Nadie te adelantó.
       *[other] Nadie adelantó a { $name }.
    }
lead_kept_bound =
    { $who ->
        [you] Ninguna línea bajó más que la tuya.
       *[other] Ninguna línea bajó más que la de { $name }.
    }
lead_changes_bound = Dónde pasó otra línea a ser la más baja:
lead_changes =
    { $changes ->
        [1] Hubo un cambio de líder:
       *[other] Hubo { $changes } cambios de líder:
    }
lead_last_changes = Hubo { $changes } cambios de líder. Los últimos:
lead_chip = { $time }: { $name }
lead_note = Cada uno abre el último error de quien perdió la delantera.

moment = La posición elegida
moment_move =
    { $who ->
        [you] Tu movimiento { $nth }, en { $time }
       *[other] Movimiento { $nth } de { $name }, en { $time }
    }
moment_end =
    { $who ->
        [you] Donde acabaste
       *[other] Donde acabó { $name }
    }
moment_distance = A { $distance } de la meta.
moment_bound = A { $distance } o más de la meta.
moment_slid = Se deslizó el { tile_and_way }.
moment_lost =
    { $more ->
        [0] Se deslizó el { tile_and_way }, y eso hizo perder { moves }.
       *[other] Se deslizó el { tile_and_way } y luego { $more } más en mala dirección, y eso hizo perder { moves }.
    }
moment_looking = Buscando un movimiento mejor…
moment_better = Mejor: desliza el { tile_and_way }.
moment_detour = Se deslizó el { tile_and_way } y esta posición se repitió tras { moves }.
moment_copy = Copiar:

splits = Parciales
splits_done = Meta
splits_note = Un parcial es el momento en que esa fila y las de arriba quedaron en orden por primera vez.
