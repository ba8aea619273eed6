ranks_times = Zeiten
ranks_ratings = Ratings
ranks_dailies = Täglich

leaderboard_times = Bestzeiten
leaderboard_when = Zeitraum
leaderboard_today = Heute
leaderboard_week = Woche
leaderboard_all = Gesamt
leaderboard_shuffle = { shuffle_name } gemischt
leaderboard_empty = Hier steht noch niemand.
leaderboard_no_time = Du hast bei { $size } { shuffle_word } keine Zeit aus einem Rennen mit Rating. Tagesbretter, Challenges und Rennen gegen den Computer zählen nicht.
leaderboard_no_rating = Du hattest bei { $size } { shuffle_word } noch kein Rennen mit Rating. Dafür musst du gegen einen anderen Menschen antreten.
leaderboard_no_time_lately =
    { $period ->
        [today] Du hast eine Zeit unter „Gesamt“, aber keine von heute.
       *[week] Du hast eine Zeit unter „Gesamt“, aber keine aus dieser Woche.
    }
leaderboard_no_race_lately =
    { $period ->
        [today] Du stehst unter „Gesamt“, hattest aber heute kein solches Rennen.
       *[week] Du stehst unter „Gesamt“, hattest aber diese Woche kein solches Rennen.
    }
leaderboard_times_caution = Nichts stoppt einen Solver, der auf menschliches Tempo gebremst ist. Beurteile eine Zeit also nach ihren Zügen.
leaderboard_ratings_caution = Ein Rating erscheint ab dem fünften Rennen. Nichts stoppt einen Solver, der auf menschliches Tempo gebremst ist.
leaderboard_about = So funktioniert es
leaderboard_about_times = Hat eine Bestzeit einen Link, können alle sie anschauen oder dagegen antreten. Ihr Rennen und die Gegner darin zeigt sie nie.
leaderboard_about_ratings = Ein Rating ist die Spielstärke, die deine Plätze zeigen, minus dreimal die Unsicherheit. Jede Größe hat ihr eigenes.
leaderboard_limit = Das Tempolimit, meist { $limit } Züge pro Sekunde, hält nur Programme fern, die sofort im Ziel sind. Es verhindert nicht, dass jemand gegen sich selbst antritt. Tage und Wochen wechseln um Mitternacht UTC.
leaderboard_names = Du erscheinst unter einem Zufallsnamen, solange du im [Profil] keinen Namen wählst. Um einen Namen zu melden, nenne dem Betreiber das Kürzel daneben.

ranking_rank = Rang
ranking_rating = Rating
ranking_new = Neu

best = Eine Bestzeit
best_set = { $size } { shuffle_word }, { $date }
best_watch = Ansehen
best_gone = Diese Lösung ist nicht zugänglich
best_gone_cause = Das Ergebnis ist abgelaufen, die Person hat die Bestenlisten verlassen, oder der Link ist falsch.

date = { date_recent } { $year }
date_recent =
    { $month ->
        [1] { $day }. Jan.
        [2] { $day }. Feb.
        [3] { $day }. März
        [4] { $day }. Apr.
        [5] { $day }. Mai
        [6] { $day }. Juni
        [7] { $day }. Juli
        [8] { $day }. Aug.
        [9] { $day }. Sept.
        [10] { $day }. Okt.
        [11] { $day }. Nov.
       *[other] { $day }. Dez.
    }
date_month =
    { $month ->
        [1] Januar { $year }
        [2] Februar { $year }
        [3] März { $year }
        [4] April { $year }
        [5] Mai { $year }
        [6] Juni { $year }
        [7] Juli { $year }
        [8] August { $year }
        [9] September { $year }
        [10] Oktober { $year }
        [11] November { $year }
       *[other] Dezember { $year }
    }
date_weekday =
    { $weekday ->
        [0] Mo
        [1] Di
        [2] Mi
        [3] Do
        [4] Fr
        [5] Sa
       *[other] So
    }
