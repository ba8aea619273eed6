lobby = Sala
lobby_dealing = Generando el tablero…
lobby_own = Tu carrera
lobby_invited = { $name } te invita a una carrera
lobby_players = Jugadores
lobby_joined = { $name } se ha unido.
lobby_watchers = Mirando: { $names }
lobby_other_watchers = { $watchers } más
lobby_locked = No puede unirse nadie más.
lobby_generated_names = Todos tienen un nombre generado.
lobby_head_start = No cuenta para el nivel, porque hay ventaja.
lobby_needs_pacer = Añade un bot para competir.
lobby_needs_rival = Invita a un amigo o añade un bot.
lobby_others_ready = Los demás ya están listos.
lobby_count_ready = Listos: { $ready } de { $seats }
lobby_sit = Unirme a la carrera
lobby_ready = ¡Listo!
lobby_undo_ready = Aún no
lobby_start = Empezar ya
lobby_change_token = Cambiar tu avatar
lobby_preferences = Sonido y controles

invite = Invitar a amigos
invite_enlarge = Ampliar el código QR
invite_code = Escanea o escribe el código
invite_share = Enviar enlace
invite_to_race = ¡Compite conmigo en Tilerace!
invite_this_network = Este enlace solo funciona en esta red: tus amigos necesitan el mismo wifi.
invite_this_device = Este enlace solo funciona en este dispositivo: el servidor no está abierto a ninguna red.

seat_ready = ¡Listo!
seat_away = Ausente
seat_not_ready = Aún no
mark_you = tú
mark_host = anfitrión
mark_removed = fuera
mark_practice = práctica
mark_wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
mark_head_start = { $duration } de ventaja

watching_chose = Estás mirando esta carrera.
watching_came_late = La carrera ya había empezado, así que estás mirando.
watching_table_full = La carrera estaba llena, así que estás mirando.
watching_in_line = Tienes el turno { $place } para entrar a jugar.
watching_locked = La carrera estaba cerrada, así que estás mirando.
watching_absent = Te ausentaste, así que estás mirando.
watching_removed = El anfitrión te sacó de la carrera, así que estás mirando.
watching_not_ready = La carrera empezó antes de que pulsaras «¡Listo!», así que estás mirando.

lobby_goal = Gana el primero en dejarlo así
lobby_summary =
    { $shuffle ->
        [quick] { $size } { shuffle_word } · { $limit }
       *[full] { $size } · { $limit }
    }
lobby_change = Cambiar
lobby_more = Más
lobby_settings = Esta carrera
lobby_shuffle_meaning = La mezcla Fácil desordena poco el tablero, así que la carrera es más corta.
lobby_time_limit = Tiempo límite
lobby_wait = Tiempo para los demás
lobby_wait_for_everyone = El que necesiten
lobby_watch = Solo mirar
lobby_sealed_hash = El tablero se elige y se sella antes de la carrera. Su semilla se muestra al final y debe coincidir con este SHA-256: { $hash }
lobby_remove = Sacar a { $name }
lobby_remove_warning = { $name } quedará fuera de esta carrera.
lobby_remove_agree = ¿Sacar?
hosting_computer = Bot
hosting_add_computer = Añadir un bot
hosting_about = aprox. { $time }
hosting_your_pace = tu ritmo
hosting_lock = No admitir a nadie más
hosting_generate_names = Solo nombres generados
hosting_head_starts = Quien tiene ventaja ve el tablero antes. En ese caso, la carrera no cuenta para el nivel.
hosting_head_start_for = Ventaja para { $name }
hosting_no_head_start = Sin ventaja
