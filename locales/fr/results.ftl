results = Résultats
place_ordinal =
    { $form ->
        [one] { $place }re
       *[other] { $place }e
    }

headline_done = Fini !
headline_not_finished = Bien essayé
headline_not_finished_spoken = Bien essayé. La grille n’est pas finie.
headline_nobody = Personne n’est classé
headline_nobody_spoken = Personne n’est classé.
headline_you_win = Tu gagnes !
headline_you_win_spoken = Tu gagnes !
headline_wins = { $name } gagne
headline_wins_spoken = { $name } gagne.
headline_you_share = Tu partages la 1re place
headline_you_share_spoken = Tu partages la première place.
headline_shared = 1re place ex æquo
headline_shared_spoken = La première place est partagée.
headline_behind = { $place }, à { $margin }
headline_place = { $place } place
results_your_place = Tu prends la { $place } place sur { $seats }.

results_best =
    { $shuffle ->
        [quick] Ton record de course en { $size } facile, battu de { $margin } !
       *[full] Ton record de course en { $size }, battu de { $margin } !
    }
own_story_first =
    { $rows ->
        [1] Tu as eu la première ligne avant tout le monde.
        [2] Tu as eu deux lignes avant tout le monde.
       *[other] Tu as eu { $rows } lignes avant tout le monde.
    }
own_story_ahead = Tu as fini { $margin } devant { $name }.
own_story_behind = Tu as fini { $margin } derrière { $name }.
own_story_level = { $name } et toi avez fait exactement le même temps.
own_story_winner = { $name } a gagné en { $time }.
own_story_time = Tu as fini en { $time } et { moves }.
own_story_near =
    { $rows ->
        [0] Tu étais à { moves } de la fin.
        [1] Tu avais la première ligne, et tu étais à { moves } de la fin.
       *[other] Tu avais { $rows } lignes, et tu étais à { moves } de la fin.
    }
own_story_settled =
    { $settled ->
        [one] Tu avais { $settled } tuile en ordre.
       *[other] Tu avais { $settled } tuiles en ordre.
    }

ending_time_limit = Le temps limite a mis fin à la course.
ending_time_called = La course a été arrêtée avant que tout le monde ait fini.
results_all = Les { $seats } places
ending_wait = Le délai laissé aux autres pour finir est écoulé.
results_order = Les grilles non finies sont classées selon leurs coups restants, pas selon la piste.

standings_place = Place
standings_seat = Joueur
standings_moves = Coups
standings_from_done = Reste
standings_rating = [Cote ]{ $rating } { $change }
standings_unrated = Temps non coté pour { $name } : { moves } en { $time } s, c’est plus que la limite de vitesse de { $limit } coups par seconde.
results_finish_unsent =
    { $moves ->
        [1] Tu as fini la grille, mais ton dernier coup n’a pas atteint le serveur à temps. Ta place n’en tient pas compte.
       *[other] Tu as fini la grille, mais tes { $moves } derniers coups n’ont pas atteint le serveur à temps. Ta place n’en tient pas compte.
    }
results_moves_unsent =
    { $moves ->
        [1] Ton dernier coup n’a pas atteint le serveur à temps. Ta place n’en tient pas compte.
       *[other] Tes { $moves } derniers coups n’ont pas atteint le serveur à temps. Ta place n’en tient pas compte.
    }
results_charged = Ton arrivée a tardé à atteindre le serveur, ce qui a ajouté { $time } s à ton temps.

saving_not_yet = Ce résultat n’est pas encore enregistré. Le serveur continue d’essayer.
saving_rating = Ta cote { $size } est de { $rating } ({ $change }).

reveal = La grille
reveal_sealed = La graine, le replay et l’analyse seront dévoilés à minuit UTC.
reveal_unproven = Le solveur n’a pas pu se charger : le plus court chemin est donc inconnu. Une revanche retentera de le charger.
reveal_dealt = { $size }, mélange { shuffle_word }
reveal_seed = Graine { $seed }
reveal_par_beaten = { $name } a battu le Par, en { moves } !
reveal_play_again = Rejouer

rematch = Revanche
rematch_key = Appuie sur Entrée pour une revanche.
rematch_wanted = { $name } veut une revanche.
results_new_rivals = Autres adversaires
results_daily_ranking = Classement du jour
results_see_challenge = Voir le défi
results_try_again = Réessayer

check_start = Vérifier la course
check_download = Télécharger
check_holds = Cette course est conforme.
check_fails = Cette course n’est pas conforme !
check_proving = Preuve du Minimum et des distances…
check_no_solver = Le solveur n’a pas pu se charger : le Minimum n’est donc pas vérifié.
check_no_seed = Cette grille n’a pas de graine.
check_lobby_unseen = La graine donne bien cette grille et l’empreinte du relevé. Cet appareil n’a pas vu le salon.
check_last_lobby_unseen = La graine donne bien cette grille et l’empreinte du relevé. Cet appareil n’a pas vu le dernier salon, seulement un précédent.
check_lobby_seen = La graine donne bien cette grille et l’empreinte affichée dans ton salon.
check_replayed =
    { $seats ->
        [one] En rejouant { moves } pour { $seats } joueur, on retrouve ces temps et ces places.
       *[other] En rejouant { moves } pour { $seats } joueurs, on retrouve ces temps et ces places.
    }
check_proven = Le Minimum et toutes les distances sont de nouveau prouvés.
check_other_result = Le relevé diffère du résultat affiché sur cette page.
check_other_hash = La graine ne donne pas l’empreinte affichée dans ton salon.
