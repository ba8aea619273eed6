### The Settings page.

settings = Settings
settings_try = Try it here
settings_reset = Reset all
settings_off = Off
settings_on = On

settings_language = Language
# It follows the browser's own choice.
settings_language_auto = Automatic
settings_language_failed = That language did not load. Check your connection.
# It is shown in every language but English. The words in brackets are a link.
settings_model_made = This translation is model-made, and may have mistakes. [How to correct one]

settings_theme = Theme
settings_theme_auto = Auto
settings_theme_light = Light
settings_theme_dark = Dark
settings_colours = Colours
settings_colours_rows = By row
settings_colours_fringe = By fringe
settings_colours_plain = Plain
settings_glide = Glide
settings_glide_fast = Fast
settings_glide_normal = Normal
settings_glide_slow = Slow
settings_sound = Sound
settings_vibration = Vibration
settings_touch = Touch
settings_touch_tap = Tap at once
settings_touch_swipe = Swipe first
settings_mouse = Mouse
settings_mouse_click = Click
settings_mouse_hover = Hover
settings_arrows = Arrows move
settings_arrows_gap = The gap
settings_arrows_tile = The tile

keys = Keys, beside the arrows
keys_direction =
    { $direction ->
        [up] Up
        [down] Down
        [left] Left
       *[right] Right
    }
keys_bound = { keys_direction }: { $key }
keys_waiting = { keys_direction }: press a key
keys_reserved = That key has a job already. Choose another.
settings_board = Board size
settings_percent = { $percent }%
settings_mouse_ctrl = Hold Ctrl to pass over the board without sliding.
