table_closed = Este grupo ya no existe
table_closed_cause = Su anfitrión lo ha borrado.
table_removed = Estás fuera de este grupo
table_removed_cause = El anfitrión te ha sacado. Si te readmite, esta página cambiará.
table_next_is_open = La siguiente carrera de este grupo está abierta.
table_has_gone_on = Este grupo ha vuelto a competir desde entonces.
table_host_goes_on = Quédate aquí para la próxima ronda.
table_join_next = Unirme al grupo

series = Rondas, por puntos
series_length =
    { $rounds ->
        [0] Sin serie
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
series_round = Ronda { $round } de { $rounds }
series_summary = { $settings } · { $round }
series_after = Puntos · { $round }
series_standings = Clasificación
series_this_round = Esta ronda
series_all = Toda la clasificación
series_next_round = Siguiente ronda
series_new = Nueva serie
series_points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
series_own = Tu puesto es el { $place } de { $players }, con { series_points }.
series_up = sube { $places }
series_down = baja { $places }
series_you_win = ¡Ganaste la serie!
series_wins = ¡{ $name } gana la serie!
series_you_share = ¡Compartes el triunfo en la serie!
series_shared = ¡La serie acaba en empate!

people = Personas
people_search = Buscar un nombre
people_nobody = Nadie
people_extent = { $first }–{ $last } de { $total }
people_earlier = Anterior
people_later = Siguiente
people_from_done = a { $distance } de la meta

lead_count_in =
    { $players ->
        [0] Escanea para unirte
        [one] Ya hay { $players } dentro
       *[other] Ya hay { $players } dentro
    }
lead_you_are_in = ¡Ya estás dentro!
lead_needs_players = Muestra esta pantalla a tu grupo. Solo tú puedes dar la salida.
lead_host_starts = El anfitrión da la salida.
lead_lock = Cerrar acceso
lead_unlock = Abrir acceso
lead_start = Empezar
lead_start_round = Empezar ronda { $round }
lead_play = Yo también juego
lead_count_done = En meta: { $done } de { $players }
lead_featured = Por llegar: { $name }
lead_join_next = Únete a la próxima ronda:
lead_end_now = Acabar ya
lead_end_warning = El puesto de cada cual dependerá de cómo esté ahora su tablero.
lead_end_agree = Acabar la carrera
lead_name = Nombre
lead_remove = Sacar
lead_remove_warning = { $name } quedará fuera de este grupo, y su nombre desaparecerá de todas las pantallas.
lead_readmit = Readmitir
lead_hand_on = Hacer anfitrión
lead_hand_on_warning = { $name } dirigirá este grupo en vez de ti.
lead_sheet = Descargar resultados
lead_clear = Borrar el marcador
lead_clear_warning = Se perderán todos los puntos, las victorias y los resultados descargables.
lead_delete = Borrar este grupo
lead_delete_warning = Su enlace, su lista de personas y su marcador se perderán para siempre.
