quick = Partida rápida
quick_looking = Buscando rivales
quick_alone = Solo tú estás esperando en { $size }.
quick_waiting = { $players } esperando en { $size }.
quick_about_to_start = La carrera está a punto de empezar.
quick_race_computers = Mejor competir con un bot
quick_stop = Dejar de buscar

ghost = Reto
ghost_own = Tu reto
ghost_challenges = { $name } te reta
ghost_size_and_moves = { $size }, { moves }
ghost_practice_known = Esta resolución fue de práctica: su tablero no estaba recién generado.
ghost_practice_repeated = Esta resolución fue de práctica: no era un primer intento.
ghost_practice_aided = Esta resolución fue de práctica: se hizo con ayuda.
ghost_practice_paused = Esta resolución fue de práctica: se puso en pausa.
ghost_same_board = Juegas el mismo tablero. { $name } verá cómo te fue.
ghost_race = Aceptar el reto
ghost_race_own = Jugarlo yo
ghost_sent_as = Se envía con el nombre { $name }.
ghost_show_link = Enlace y código QR
ghost_invite = Envíalo a un amigo
ghost_invite_text = ¿Puedes mejorar mi tiempo en Tilerace?
ghost_tries = Quién lo intentó
ghost_no_tries = Nadie lo ha intentado aún. Puedes volver a esta página desde «Tú».
ghost_latest_tries = Últimos intentos: { $shown } de { $tries }.
ghost_try =
    { $outcome ->
        [unrated] no puntúa
        [unfinished] no terminó
        [won] quedó en primer puesto
       *[lost] quedó en segundo puesto
    }
ghost_try_again = { ghost_try }, de práctica
