race = Rennen
race_go = Los!
race_put_in_order = Ordne die Steine.
race_has_head_start = Du hast { $duration } Vorsprung.
race_gives_head_start = Du gibst { $duration } Vorsprung.
race_daily_counts = Das heutige Brett. Dieser Versuch zählt.
race_daily_practice = Das heutige Brett, als Training.
race_from_first_move = Beide Uhren starten mit deinem ersten Zug.
race_has_rows =
    { $rows ->
        [1] { $name } hat die erste Reihe.
        [2] { $name } hat zwei Reihen.
       *[other] { $name } hat { $rows } Reihen.
    }
race_has_finished = { $name } ist im Ziel.
race_so_far = bisher
race_done_spoken = Fertig in { $time }.
race_place_spoken = Fertig in { $time }: bisher { $place } Platz.
race_seconds_left =
    { $seconds ->
        [one] Noch { $seconds } Sekunde.
       *[other] Noch { $seconds } Sekunden.
    }
race_gave_up = Du hast aufgegeben.
race_time_left = Noch { $time }
race_others_have = Die anderen haben noch { $time }
race_finish_sending = Dein Zieleinlauf wird gesendet…
race_finish_unsent = Fertig, aber noch nicht gesendet. Dein Zieleinlauf zählt nur, wenn er rechtzeitig ankommt.
race_placing = Die Plätze werden ermittelt…
race_settling = Zeit um! Die Plätze werden ermittelt…
race_settling_offline = Zeit um! Deine Züge bleiben gespeichert, bis der Server wieder da ist.
race_give_up = Aufgeben
race_give_up_warning = Du wirst nach dem jetzigen Stand deines Bretts platziert.
race_give_up_agree = Ja, aufgeben
race_leave = Verlassen

track = Strecke
track_settled = { $settled } von { $tiles } Steinen geordnet
track_away = nicht da
track_more = und { $players } weitere

rivals = Gegner
rivals_boards = Bretter
rivals_show = Gegner zeigen
rivals_hide = Gegner aus
rivals_more =
    { $rivals ->
        [one] +{ $rivals }[ weiterer Gegner]
       *[other] +{ $rivals }[ weitere Gegner]
    }
rival_away = { $moves }, nicht da

watching = Du schaust zu
watching_seat_offered = Bei der Revanche kannst du mitspielen.
watching_next_round = In der nächsten Runde bist du dabei.
watching_seat_if_free = Du kannst mitspielen, sobald Platz ist.
watching_find_another = Anderes Rennen suchen

connection_connecting = Verbinde…
connection_slow = Netz langsam
connection_reconnecting = Verbinde neu…
other_tab = In einem anderen Tab geöffnet
other_tab_cause = Dein Rennen ist in den neueren Tab gewechselt.
other_tab_take_back = Hier spielen

name_earlier_solve = { $name } (früher)
