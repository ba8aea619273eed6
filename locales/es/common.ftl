app_name = Tilerace
page_title = { $title } · { app_name }

between_items = { ", " }
between_sentences = { " " }

decimal_mark = ,
signed = { $sign }{ $number }

moves =
    { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }
shuffle_word =
    { $shuffle ->
        [quick] fácil
       *[full] total
    }
shuffle_name =
    { $shuffle ->
        [quick] Fácil
       *[full] Total
    }
shuffle_meaning =
    { $shuffle ->
        [quick] Poco mezclado, así que es más corto.
       *[full] Mezclado a fondo.
    }
size_and_shuffle = { $size } { shuffle_word }
computer_name =
    { $level ->
        [beginner] Bot Novato
        [casual] Bot Aficionado
        [steady] Bot Constante
        [fast] Bot Rápido
       *[expert] Bot Experto
    }
figure =
    { $kind ->
        [fewest] Mínimo { $moves }
       *[par] Par { $moves }
    }
distance_at_least = { $moves } o más
tile_and_way =
    { $direction ->
        [up] { $tile } hacia arriba
        [down] { $tile } hacia abajo
        [left] { $tile } a la izquierda
       *[right] { $tile } a la derecha
    }
duration_minutes = { $minutes } min
duration_seconds = { $seconds } s
not_finished = DNF
unrated = no puntúa
gave_up = se rindió
you = Tú
your_name = Tu nombre
your_token = Tu avatar
fair_play = Juego limpio

size = Tamaño
shuffle = Mezcla
time = Tiempo
play = Reproducir
pause = Pausa
resume = Seguir
home = Inicio
go_home = Ir al inicio
cancel = Cancelar
close = Cerrar
dismiss = OK
solver_retry = Recargar el solucionador
download_started = Descargando { $name }. Si no llega nada, copia el texto.
download_copy = Copiar el texto
copied = Copiado
cannot_copy = No se copió
copy_link = Copiar enlace
copy_board = Copiar tablero
copy_route = Copiar ruta

tabs = Secciones
tab_play = Juega
tab_learn = Aprende
tab_ranks = Ranking
tab_you = Tú

one_moment = Un momento…
page_offline = Esta página necesita conexión. Reintentando…
storage_failing = Almacenamiento lleno o bloqueado: no se guarda nada.
unknown_page = Esa página no existe
unknown_page_cause = Revisa el enlace o empieza desde el inicio.
unknown_race = Esa carrera no existe
unknown_race_cause = Puede que el enlace esté incompleto o que la carrera haya caducado.
other_device = Esa carrera no está en este dispositivo
other_device_cause = Las carreras contra bots se quedan en el dispositivo donde se jugaron, que guarda las cinco últimas.
sealed = Sellado hasta la medianoche UTC
sealed_cause = El tablero de hoy no tiene replay, análisis ni ayuda hasta que acabe su día.
outdated = Tilerace se ha actualizado
outdated_cause = Recarga para seguir. Tu carrera y tus movimientos se conservan.
outdated_reload = Recargar
no_board = Ese enlace no contiene ningún tablero
nothing_to_review = Aún no hay nada que analizar
nothing_to_review_cause = Termina una partida a solas y pulsa «Análisis».
cannot_open = Eso no se puede abrir
