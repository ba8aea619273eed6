daily = Tagesbrett
daily_today = Heutiges Brett
daily_next =
    { $hours ->
        [0] { $date } – neues Brett in { $minutes } min.
       *[other] { $date } – neues Brett in { $hours } h.
    }
daily_streak =
    { $days ->
        [one] Streak: { $days } Tag
       *[other] Streak: { $days } Tage
    }
daily_play = Heutiges Brett spielen
daily_play_note = Dein erster Versuch zählt, ab „Los!“.
daily_go_on = Weiter
daily_go_on_note = Dein Versuch läuft.
daily_practise = Trainieren
daily_practise_note = Nur dein erster Versuch zählt.
daily_attempt = Dein Versuch
daily_so_far = Bisher { $place } Platz
daily_no_time = Ohne Zeit
daily_ranking = Rangliste
daily_nobody = Noch hat es niemand gelöst.
daily_note = Diese Rangliste beruht auf Vertrauen, denn ein privates Fenster kann das Brett vorab zeigen. Darum zählt sie für kein Rating. Sie ist öffentlich und bleibt bestehen. Um Mitternacht UTC wechselt das Brett, und Seed, Replay und Analyse werden freigegeben.
daily_hash = Der heutige Seed muss zu diesem SHA-256 passen: { $hash }

daily_own_place = Du bist in { $time } auf den { $place } Platz gekommen.
daily_own_time = Du hast es in { $time } gelöst.
daily_own_no_time = Dein Versuch blieb ohne Zeit.
daily_yesterday = Gestern: { $attempt }

dailies = Frühere Bretter
dailies_offer = Endstände und Training
daily_its_ranking = Rangliste des Tages
dailies_calendar = Kalender
dailies_earlier = Voriger Monat
dailies_later = Nächster Monat
dailies_today = { $date }, heute
dailies_finished = { $date }, gelöst
dailies_no_board = Am { $date } gab es kein { $size }-Brett, weil niemand eines aufgerufen hat.
dailies_nobody = Niemand hat dieses Brett gelöst.
