quick = Course express
quick_looking = Recherche d’adversaires
quick_alone = Il n’y a que toi en attente en { $size }.
quick_waiting =
    { $players ->
        [one] { $players } personne attend en { $size }.
       *[other] { $players } personnes attendent en { $size }.
    }
quick_about_to_start = La course va commencer.
quick_race_computers = Affronter plutôt l’ordi
quick_stop = Ne plus chercher

ghost = Défi
ghost_own = Ton défi
ghost_challenges = { $name } te défie
ghost_size_and_moves = { $size }, { moves }
ghost_practice_known = C’était un entraînement : la grille n’était pas un nouveau tirage.
ghost_practice_repeated = C’était un entraînement : il ne s’agissait pas d’un premier essai.
ghost_practice_aided = C’était un entraînement : il y a eu de l’aide.
ghost_practice_paused = C’était un entraînement : il y a eu une pause.
ghost_same_board = Tu reçois la même grille, et { $name } verra ton résultat.
ghost_race = Relever le défi
ghost_race_own = Relever mon défi
ghost_sent_as = Il est envoyé sous le nom { $name }.
ghost_show_link = Lien et QR code
ghost_invite = L’envoyer à un ami
ghost_invite_text = Peux-tu battre mon temps sur Tilerace ?
ghost_tries = Qui a essayé
ghost_no_tries = Personne n’a encore essayé. Tu retrouveras cette page dans « Profil ».
ghost_latest_tries = Les { $shown } derniers essais sur { $tries }.
ghost_try =
    { $outcome ->
        [unrated] non coté
        [unfinished] n’a pas fini
        [won] a pris la 1re place
       *[lost] a fini deuxième
    }
ghost_try_again = { ghost_try }, à l’entraînement
