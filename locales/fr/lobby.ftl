lobby = Salon
lobby_dealing = Tirage de la grille…
lobby_own = Ta course
lobby_invited = { $name } t’invite à faire la course
lobby_players = Joueurs
lobby_joined = { $name } vient d’arriver.
lobby_watchers = Public : { $names }
lobby_other_watchers =
    { $watchers ->
        [one] { $watchers } autre
       *[other] { $watchers } autres
    }
lobby_locked = Plus personne ne peut entrer.
lobby_generated_names = Tout le monde a un nom généré.
lobby_head_start = Pas de cotes, car quelqu’un a de l’avance.
lobby_needs_pacer = Ajoute un ordi à affronter.
lobby_needs_rival = Invite un ami, ou ajoute un ordi.
lobby_others_ready = Tous les autres sont prêts.
lobby_count_ready =
    { $ready ->
        [one] { $ready } prêt sur { $seats }
       *[other] { $ready } prêts sur { $seats }
    }
lobby_sit = Rejoindre la course
lobby_ready = OK pour moi
lobby_undo_ready = Retirer mon OK
lobby_start = Démarrer
lobby_change_token = Changer de pion
lobby_preferences = Son et commandes

invite = Inviter des amis
invite_enlarge = Agrandir le QR code
invite_code = Scanne ou tape le code
invite_share = Partager
invite_to_race = Affronte-moi sur Tilerace !
invite_this_network = Ce lien ne marche que sur ce réseau : tes amis doivent être sur le même Wi-Fi.
invite_this_device = Ce lien ne marche que sur cet appareil : le serveur n’est ouvert à aucun réseau.

seat_ready = OK
seat_away = Ailleurs
seat_not_ready = Pas encore
mark_you = toi
mark_host = hôte
mark_removed = dehors
mark_practice = entraîn.
mark_wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
mark_head_start = { $duration } d’avance

watching_chose = Tu regardes cette course.
watching_came_late = La course avait commencé, alors tu regardes.
watching_table_full = La course était complète, alors tu regardes.
watching_in_line = Tu es en { $place } position dans la file pour jouer.
watching_locked = La course était verrouillée, alors tu regardes.
watching_absent = Tu n’étais pas là, alors tu regardes.
watching_removed = L’hôte a retiré ta place dans la course, alors tu regardes.
watching_not_ready = La course a commencé avant ton OK, alors tu regardes.

lobby_goal = Le 1er à finir ainsi gagne
lobby_summary =
    { $shuffle ->
        [quick] { $size } { shuffle_word } · { $limit }
       *[full] { $size } · { $limit }
    }
lobby_change = Modifier
lobby_more = Plus
lobby_settings = Cette course
lobby_shuffle_meaning = Le mélange Facile brasse peu la grille : la course est plus courte.
lobby_time_limit = Temps limite
lobby_wait = Délai laissé aux autres
lobby_wait_for_everyone = Illimité
lobby_watch = Juste regarder
lobby_sealed_hash = La grille est choisie avant la course, puis scellée. Sa graine est dévoilée à la fin, et doit correspondre à ce SHA-256 : { $hash }
lobby_remove = Retirer { $name }
lobby_remove_warning = { $name } ne fera plus partie de cette course.
lobby_remove_agree = Retirer ?
hosting_computer = Ordi
hosting_add_computer = Ajouter un ordi
hosting_about = environ { $time }
hosting_your_pace = ton rythme
hosting_lock = Ne plus laisser entrer
hosting_generate_names = Noms générés uniquement
hosting_head_starts = Avec de l’avance, on voit la grille plus tôt. La course ne compte alors pas pour les cotes.
hosting_head_start_for = Avance pour { $name }
hosting_no_head_start = Pas d’avance
