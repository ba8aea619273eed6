settings = Réglages
settings_try = Essaie ici
settings_reset = Réinitialiser
settings_off = Non
settings_on = Oui

settings_language = Langue
settings_language_auto = Automatique
settings_language_failed = Cette langue n’a pas pu se charger. Vérifie ta connexion.
settings_model_made = Cette traduction est faite par un modèle d’IA et peut contenir des erreurs. [Comment les corriger]

settings_theme = Thème
settings_theme_auto = Auto
settings_theme_light = Clair
settings_theme_dark = Sombre
settings_colours = Couleurs
settings_colours_rows = Lignes
settings_colours_fringe = Équerres
settings_colours_plain = Unies
settings_glide = Glisse
settings_glide_fast = Vif
settings_glide_normal = Normal
settings_glide_slow = Lent
settings_sound = Son
settings_vibration = Vibration
settings_touch = Tactile
settings_touch_tap = Appui direct
settings_touch_swipe = Balayage
settings_mouse = Souris
settings_mouse_click = Clic
settings_mouse_hover = Survol
settings_arrows = Les flèches déplacent
settings_arrows_gap = Case vide
settings_arrows_tile = Tuile

keys = Touches, en plus des flèches
keys_direction =
    { $direction ->
        [up] Haut
        [down] Bas
        [left] Gauche
       *[right] Droite
    }
keys_bound = { keys_direction } : { $key }
keys_waiting = { keys_direction } : appuie sur une touche
keys_reserved = Cette touche sert déjà. Choisis-en une autre.
settings_board = Taille de la grille
settings_percent = { $percent } %
settings_mouse_ctrl = Maintiens Ctrl pour survoler la grille sans rien faire glisser.
