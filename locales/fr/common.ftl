app_name = Tilerace
page_title = { $title } · { app_name }

between_items = { ", " }
between_sentences = { " " }

decimal_mark = ,
signed = { $sign }{ $number }

moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
shuffle_word =
    { $shuffle ->
        [quick] facile
       *[full] complet
    }
shuffle_name =
    { $shuffle ->
        [quick] Facile
       *[full] Complet
    }
shuffle_meaning =
    { $shuffle ->
        [quick] Peu mélangé, donc plus court.
       *[full] Mélangé à fond.
    }
size_and_shuffle = { $size } { shuffle_word }
computer_name =
    { $level ->
        [beginner] Bot débutant
        [casual] Bot amateur
        [steady] Bot régulier
        [fast] Bot rapide
       *[expert] Bot expert
    }
figure =
    { $kind ->
        [fewest] Minimum { $moves }
       *[par] Par { $moves }
    }
distance_at_least = au moins { $moves }
tile_and_way =
    { $direction ->
        [up] { $tile } vers le haut
        [down] { $tile } vers le bas
        [left] { $tile } à gauche
       *[right] { $tile } à droite
    }
duration_minutes = { $minutes } min
duration_seconds = { $seconds } s
not_finished = DNF
unrated = non coté
gave_up = abandon
you = Toi
your_name = Ton nom
your_token = Ton pion
fair_play = Fair-play

size = Taille
shuffle = Mélange
time = Temps
play = Lecture
pause = Pause
resume = Jouer
home = Accueil
go_home = Aller à l’accueil
cancel = Annuler
close = Fermer
dismiss = OK
solver_retry = Recharger le solveur
download_started = Téléchargement de { $name }. Si rien n’arrive, copie plutôt le texte.
download_copy = Copier le texte
copied = Copié
cannot_copy = Copie impossible
copy_link = Copier le lien
copy_board = Copier la grille
copy_route = Copier le chemin

tabs = Rubriques
tab_play = Jouer
tab_learn = Apprendre
tab_ranks = Palmarès
tab_you = Profil

one_moment = Un instant…
page_offline = Cette page a besoin d’une connexion. On réessaie…
storage_failing = Stockage plein ou bloqué : rien n’est enregistré.
unknown_page = Page introuvable
unknown_page_cause = Vérifie le lien, ou repars de l’accueil.
unknown_race = Course introuvable
unknown_race_cause = Le lien est peut-être incomplet, ou la course a expiré.
other_device = Cette course n’est pas sur cet appareil
other_device_cause = Les courses contre l’ordi restent sur leur appareil, qui garde les cinq dernières.
sealed = Sous scellés jusqu’à minuit UTC
sealed_cause = Pas de replay, d’analyse ni d’aide pour la grille du jour avant la fin de sa journée.
outdated = Tilerace a été mis à jour
outdated_cause = Recharge pour continuer. Ta course et tes coups sont conservés.
outdated_reload = Recharger
no_board = Ce lien ne contient pas de grille
nothing_to_review = Rien à analyser pour l’instant
nothing_to_review_cause = Finis une partie en solo, puis appuie sur « Analyse ».
cannot_open = Ouverture impossible
