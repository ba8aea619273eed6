share = Compartir
share_send = Enviar a un amigo
share_copy = Copiar texto y enlace
share_save = Guardar imagen
share_tries = Ver quién lo intenta
share_retry = Reintentar
share_making_link = Creando tu enlace…
share_board_only = No tienes conexión, así que este enlace abre el tablero sin tu resolución.
share_copied = Copiado. Pégalo en un mensaje a un amigo.
share_cannot_copy = Este navegador no permite copiar. Selecciona el texto de arriba y cópialo tú.
share_saving = Guardando la imagen. Si no llega nada, haz una captura de pantalla.
share_no_picture = Este navegador no permite dibujar la imagen.

share_won = Gané una carrera de { $size } en Tilerace con { $time }.
share_solved = Resolví un tablero de { $size } de Tilerace en { $time }.
share_was_practice = Fue de práctica.
share_dare = ¿Puedes mejorar mi tiempo?
share_unfinished = No terminé este tablero de { $size } de Tilerace. ¿Puedes tú?
share_daily = Tilerace diario { $size }, { $date }
share_daily_time = { $time } en { moves }
share_daily_unfinished = No lo terminé. ¿Puedes tú?
share_streak =
    { $days ->
        [one] 🔥 { $days } día de racha
       *[other] 🔥 { $days } días de racha
    }

card_won = Ganó { $name }
card_placed = { $name }: puesto { $place }
card_solved = { $name } lo resolvió
card_tried = { $name } lo intentó
card_i_solved = Lo resolví
card_i_tried = Lo intenté
card_short = A { $moves } de la meta
card_lead = { $margin } por delante de { $name }, en una carrera de { $players } jugadores
card_players =
    { $players ->
        [one] En una carrera de { $players } jugador
       *[other] En una carrera de { $players } jugadores
    }
card_practice = De práctica
card_try = Prueba este tablero
card_play_daily = Juega el tablero diario
card_description = Una imagen que dice: { $headline }, { $result }
