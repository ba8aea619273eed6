race = Course
race_go = Go !
race_put_in_order = Mets les tuiles en ordre.
race_has_head_start = Tu as { $duration } d’avance.
race_gives_head_start = Tu laisses { $duration } d’avance.
race_daily_counts = Grille du jour. Cet essai compte.
race_daily_practice = Grille du jour, pour t’entraîner.
race_from_first_move = Les deux chronos partent à ton premier coup.
race_has_rows =
    { $rows ->
        [1] { $name } a la première ligne.
        [2] { $name } a deux lignes.
       *[other] { $name } a { $rows } lignes.
    }
race_has_finished = { $name } a fini.
race_so_far = place provisoire
race_done_spoken = Fini en { $time }.
race_place_spoken = Fini en { $time } : { $place } place pour l’instant.
race_seconds_left =
    { $seconds ->
        [one] Il reste { $seconds } seconde.
       *[other] Il reste { $seconds } secondes.
    }
race_gave_up = Tu as abandonné.
race_time_left = Il reste { $time }
race_others_have = Il reste { $time } aux autres
race_finish_sending = Envoi de ton arrivée…
race_finish_unsent = Fini, mais pas encore envoyé. Ton arrivée ne compte que si elle est reçue à temps.
race_placing = Calcul du classement…
race_settling = Temps écoulé ! Calcul du classement…
race_settling_offline = Temps écoulé ! Tes coups sont gardés jusqu’au retour du serveur.
race_give_up = Abandon
race_give_up_warning = Ta place dépendra de ta grille telle qu’elle est.
race_give_up_agree = Abandonner ?
race_leave = Quitter

track = Piste
track_settled =
    { $settled ->
        [one] { $settled } tuile rangée sur { $tiles }
       *[other] { $settled } tuiles rangées sur { $tiles }
    }
track_away = ailleurs
track_more =
    { $players ->
        [one] et { $players } autre
       *[other] et { $players } autres
    }

rivals = Adversaires
rivals_boards = Grilles
rivals_show = Voir les autres
rivals_hide = Masquer les autres
rivals_more =
    { $rivals ->
        [one] +{ $rivals }[ autre adversaire]
       *[other] +{ $rivals }[ autres adversaires]
    }
rival_away = { $moves }, ailleurs

watching = Dans le public
watching_seat_offered = Tu pourras jouer la revanche.
watching_next_round = Tu joues à la prochaine manche.
watching_seat_if_free = Tu pourras jouer quand il y aura de la place.
watching_find_another = Trouver une autre course

connection_connecting = Connexion…
connection_slow = Connexion lente
connection_reconnecting = Reconnexion…
other_tab = Ouverte dans un autre onglet
other_tab_cause = Ta course est passée dans l’onglet le plus récent.
other_tab_take_back = Jouer ici

name_earlier_solve = { $name } (avant)
