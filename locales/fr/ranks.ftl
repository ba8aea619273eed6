ranks_times = Temps
ranks_ratings = Cotes
ranks_dailies = Du jour

leaderboard_times = Meilleurs temps
leaderboard_when = Période
leaderboard_today = Ce jour
leaderboard_week = Semaine
leaderboard_all = Général
leaderboard_shuffle = { shuffle_name }
leaderboard_empty = Il n’y a encore personne ici.
leaderboard_no_time = Tu n’as aucun temps de course cotée en { $size } { shuffle_word }. Les grilles du jour, les défis et les courses contre l’ordi ne comptent pas.
leaderboard_no_rating = Tu n’as fait aucune course cotée en { $size } { shuffle_word }. Pour cela, il faut affronter une autre personne.
leaderboard_no_time_lately =
    { $period ->
        [today] Tu as un temps dans « Général », mais aucun aujourd’hui.
       *[week] Tu as un temps dans « Général », mais aucun cette semaine.
    }
leaderboard_no_race_lately =
    { $period ->
        [today] Tu figures dans « Général », mais tu n’as fait aucune course de ce type aujourd’hui.
       *[week] Tu figures dans « Général », mais tu n’as fait aucune course de ce type cette semaine.
    }
leaderboard_times_caution = Rien n’arrête un solveur ralenti à une vitesse humaine : juge donc un temps d’après ses coups.
leaderboard_ratings_caution = Une cote s’affiche dès la cinquième course. Rien n’arrête un solveur ralenti à une vitesse humaine.
leaderboard_about = Comment ça marche
leaderboard_about_times = Tout le monde peut regarder ou affronter un meilleur temps qui a un lien. Sa course et ses adversaires ne sont jamais montrés.
leaderboard_about_ratings = La cote, c’est le niveau que montrent tes places, moins trois fois l’incertitude. Chaque taille a la sienne.
leaderboard_limit = La limite de vitesse, en général { $limit } coups par seconde, n’écarte que l’arrivée instantanée d’un programme. Elle n’empêche pas de faire la course contre soi-même. Les jours et les semaines changent à minuit UTC.
leaderboard_names = Tu apparais sous un nom généré, sauf si tu en choisis un dans [Profil]. Pour signaler un nom, donne à l’admin l’identifiant affiché à côté.

ranking_rank = Rang
ranking_rating = Cote
ranking_new = À venir

best = Un meilleur temps
best_set = { $size } { shuffle_word }, { $date }
best_watch = Regarder
best_gone = Résolution inaccessible
best_gone_cause = Son résultat a expiré, son joueur a quitté les palmarès, ou le lien est erroné.

date = { date_recent } { $year }
date_recent =
    { $month ->
        [1] { $day } janv.
        [2] { $day } févr.
        [3] { $day } mars
        [4] { $day } avr.
        [5] { $day } mai
        [6] { $day } juin
        [7] { $day } juil.
        [8] { $day } août
        [9] { $day } sept.
        [10] { $day } oct.
        [11] { $day } nov.
       *[other] { $day } déc.
    }
date_month =
    { $month ->
        [1] Janvier { $year }
        [2] Février { $year }
        [3] Mars { $year }
        [4] Avril { $year }
        [5] Mai { $year }
        [6] Juin { $year }
        [7] Juillet { $year }
        [8] Août { $year }
        [9] Septembre { $year }
        [10] Octobre { $year }
        [11] Novembre { $year }
       *[other] Décembre { $year }
    }
date_weekday =
    { $weekday ->
        [0] Lu
        [1] Ma
        [2] Me
        [3] Je
        [4] Ve
        [5] Sa
       *[other] Di
    }
