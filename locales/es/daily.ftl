daily = Tablero diario
daily_today = Tablero de hoy
daily_next =
    { $hours ->
        [0] { $date }. Nuevo tablero en { $minutes } min.
       *[other] { $date }. Nuevo tablero en { $hours } h.
    }
daily_streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
daily_play = Jugar el tablero de hoy
daily_play_note = Vale tu primer intento, desde el «¡Ya!».
daily_go_on = Seguir
daily_go_on_note = Tu intento está en marcha.
daily_practise = Practicar
daily_practise_note = Solo cuenta tu primer intento.
daily_attempt = Tu intento
daily_so_far = { $place } por ahora
daily_no_time = Sin tiempo
daily_ranking = Clasificación
daily_nobody = Nadie lo ha terminado aún.
daily_note = Esta clasificación se basa en la confianza, porque una ventana privada permite ver el tablero antes; por eso no afecta a ningún nivel. Es pública y permanente. A medianoche UTC cambia el tablero, y se abren su semilla, su replay y su análisis.
daily_hash = La semilla de hoy debe coincidir con este SHA-256: { $hash }

daily_own_place = Quedaste en el puesto { $place }, con { $time }.
daily_own_time = Terminaste en { $time }.
daily_own_no_time = Tu intento no marcó tiempo.
daily_yesterday = Ayer: { $attempt }

dailies = Tableros pasados
dailies_offer = Clasificaciones finales y práctica
daily_its_ranking = Clasificación de ese día
dailies_calendar = Calendario
dailies_earlier = Mes anterior
dailies_later = Mes siguiente
dailies_today = { $date }, hoy
dailies_finished = { $date }, terminado
dailies_no_board = El { $date } no hubo tablero de { $size }, porque nadie lo pidió.
dailies_nobody = Nadie terminó este tablero.
