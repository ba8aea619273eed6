home_motto = Range les tuiles. [En premier.]
race_friends = Course entre amis
race_computer = Affronter l’ordi
home_host = Animer un groupe
you_are_offline = Tu es hors ligne. Il faut une connexion pour jouer entre amis, mais pas contre l’ordi.

warm_up = Grille d’échauffement
warm_up_try = Essaie : touche le { $tile }
warm_up_try_before_race = Échauffe-toi : touche le { $tile }
warm_up_tap = Maintenant, le { $tile }
warm_up_tap_run = Touche le { $tile } pour en glisser deux
warm_up_order = Range de 1 à 8, la case vide en dernier
warm_up_order_before_race = Échauffe-toi : range de 1 à 8
warm_up_done = En ordre ! Ainsi se gagne une course.

home_back_to_race = Retour à ta course
home_race_running = Ton { $size } a commencé
home_race_lobby = Tu étais dans son salon
home_back_to_game = Retour à ta partie

home_own_table = Ton groupe
home_table_of = Groupe de { $name }
home_table_line =
    { $people ->
        [one] { $people } personne · { $date }
       *[other] { $people } personnes · { $date }
    }

home_daily_open =
    { $hours ->
        [0] Dernière heure
       *[other] Encore { $hours } h
    }
home_daily_done =
    { $hours ->
        [0] Fait. Suite bientôt
       *[other] Fait. Suite dans { $hours } h
    }
home_streak =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
home_waiting = { $size } : { $players } en attente

home_alone = Jouer en solo
home_size = { $size }[ { shuffle_word }]
home_go_on = en cours

home_have_code = Tu as un code ?
home_join = Rejoindre une course
home_no_code = Pas de code ? Affronte ceux qui cherchent aussi.
race_code = Code de la course
race_code_prompt = Code ou lien
race_code_join = Entrer
race_code_unknown = Aucune course n’a le code { $code }. Vérifie-le avec la personne qui t’invite.
race_code_other_link = Ce lien n’est pas celui d’une course.
