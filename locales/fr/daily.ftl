daily = Grille du jour
daily_today = Grille du jour
daily_next =
    { $hours ->
        [0] { $date } · Prochaine dans { $minutes } min.
       *[other] { $date } · Prochaine dans { $hours } h.
    }
daily_streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
daily_play = Jouer la grille du jour
daily_play_note = Ton premier essai compte, dès le GO.
daily_go_on = Continuer
daily_go_on_note = Ton essai est en cours.
daily_practise = M’entraîner
daily_practise_note = Seul ton premier essai compte.
daily_attempt = Ton essai
daily_so_far = { $place } place pour l’instant
daily_no_time = Aucun temps
daily_ranking = Classement
daily_nobody = Personne ne l’a encore finie.
daily_note = Ce classement repose sur la confiance, car une fenêtre privée permet de voir la grille à l’avance : il ne compte donc pour aucune cote. Il est public, et il est conservé. À minuit UTC, la grille change, et sa graine, son replay et son analyse sont dévoilés.
daily_hash = La graine du jour doit correspondre à ce SHA-256 : { $hash }

daily_own_place = Tu as pris la { $place } place, en { $time }.
daily_own_time = Tu as fini en { $time }.
daily_own_no_time = Aucun temps pour ton essai.
daily_yesterday = Hier : { $attempt }

dailies = Grilles passées
dailies_offer = Classements définitifs et entraînement
daily_its_ranking = Classement de ce jour-là
dailies_calendar = Calendrier
dailies_earlier = Mois précédent
dailies_later = Mois suivant
dailies_today = { $date }, aujourd’hui
dailies_finished = { $date }, grille finie
dailies_no_board = Le { $date }, il n’y a pas eu de grille { $size }, car personne n’en a demandé.
dailies_nobody = Personne n’a fini cette grille.
