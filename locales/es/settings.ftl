settings = Ajustes
settings_try = Pruébalo aquí
settings_reset = Restablecer todo
settings_off = No
settings_on = Sí

settings_language = Idioma
settings_language_auto = Automático
settings_language_failed = Ese idioma no se cargó. Revisa tu conexión.
settings_model_made = Esta traducción la hizo un modelo de IA y puede tener errores. [Cómo corregirlos]

settings_theme = Tema
settings_theme_auto = Auto
settings_theme_light = Claro
settings_theme_dark = Oscuro
settings_colours = Colores
settings_colours_rows = Por fila
settings_colours_fringe = Por capa
settings_colours_plain = Liso
settings_glide = Animación
settings_glide_fast = Rápida
settings_glide_normal = Normal
settings_glide_slow = Lenta
settings_sound = Sonido
settings_vibration = Vibración
settings_touch = Táctil
settings_touch_tap = Al tocar
settings_touch_swipe = Al deslizar
settings_mouse = Ratón
settings_mouse_click = Clic
settings_mouse_hover = Al pasar
settings_arrows = Las flechas mueven
settings_arrows_gap = El hueco
settings_arrows_tile = La ficha

keys = Teclas, además de las flechas
keys_direction =
    { $direction ->
        [up] Arriba
        [down] Abajo
        [left] Izquierda
       *[right] Derecha
    }
keys_bound = { keys_direction }: { $key }
keys_waiting = { keys_direction }: pulsa una tecla
keys_reserved = Esa tecla ya tiene una función. Elige otra.
settings_board = Tamaño del tablero
settings_percent = { $percent }%
settings_mouse_ctrl = Mantén pulsada la tecla Ctrl para pasar sobre el tablero sin mover fichas.
