settings = Einstellungen
settings_try = Hier ausprobieren
settings_reset = Alles zurücksetzen
settings_off = Aus
settings_on = An

settings_language = Sprache
settings_language_auto = Automatisch
settings_language_failed = Diese Sprache wurde nicht geladen. Prüfe deine Verbindung.
settings_model_made = Diese Übersetzung stammt von einem KI-Modell und kann Fehler enthalten. [So korrigierst du sie]

settings_theme = Design
settings_theme_auto = Auto
settings_theme_light = Hell
settings_theme_dark = Dunkel
settings_colours = Farben
settings_colours_rows = Reihen
settings_colours_fringe = Fringe
settings_colours_plain = Schlicht
settings_glide = Gleiten
settings_glide_fast = Schnell
settings_glide_normal = Normal
settings_glide_slow = Langsam
settings_sound = Ton
settings_vibration = Vibration
settings_touch = Touch
settings_touch_tap = Sofort tippen
settings_touch_swipe = Erst wischen
settings_mouse = Maus
settings_mouse_click = Klick
settings_mouse_hover = Hover
settings_arrows = Pfeile bewegen
settings_arrows_gap = Lücke
settings_arrows_tile = Stein

keys = Tasten, zusätzlich zu den Pfeilen
keys_direction =
    { $direction ->
        [up] Hoch
        [down] Runter
        [left] Links
       *[right] Rechts
    }
keys_bound = { keys_direction }: { $key }
keys_waiting = { keys_direction }: Taste drücken
keys_reserved = Diese Taste ist schon belegt. Wähle eine andere.
settings_board = Brettgröße
settings_percent = { $percent }{ "\u00A0" }%
settings_mouse_ctrl = Halte Strg gedrückt, um über das Brett zu fahren, ohne zu schieben.
