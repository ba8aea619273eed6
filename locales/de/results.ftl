results = Ergebnisse
place_ordinal =
    { $form ->
       *[other] { $place }.
    }

headline_done = Fertig!
headline_not_finished = Guter Versuch
headline_not_finished_spoken = Guter Versuch. Das Brett ist nicht fertig.
headline_nobody = Niemand platziert
headline_nobody_spoken = Niemand ist platziert.
headline_you_win = Du gewinnst!
headline_you_win_spoken = Du gewinnst!
headline_wins = { $name } gewinnt
headline_wins_spoken = { $name } gewinnt.
headline_you_share = Du teilst dir Platz 1
headline_you_share_spoken = Du teilst dir den ersten Platz.
headline_shared = Gleichstand auf Platz 1
headline_shared_spoken = Gleichstand auf dem ersten Platz.
headline_behind = { $place } Platz, { $margin } zurück
headline_place = { $place } Platz
results_your_place = Du bist auf dem { $place } Platz von { $seats }.

results_best =
    { $shuffle ->
        [quick] Dein bestes leichtes { $size }-Rennen, { $margin } schneller!
       *[full] Dein bestes { $size }-Rennen, { $margin } schneller!
    }
own_story_first =
    { $rows ->
        [1] Du hattest die erste Reihe vor allen anderen.
        [2] Du warst zuerst mit zwei Reihen fertig.
       *[other] Du warst zuerst mit { $rows } Reihen fertig.
    }
own_story_ahead = Du warst { $margin } vor { $name }.
own_story_behind = Du warst { $margin } hinter { $name }.
own_story_level = Du hattest genau dieselbe Zeit wie { $name }.
own_story_winner = { $name } hat in { $time } gewonnen.
own_story_time = Du hast es in { $time } mit { moves_dative } geschafft.
own_story_near =
    { $rows ->
        [0] Du hattest noch { moves_left }.
        [1] Du hattest die erste Reihe und noch { moves_left }.
       *[other] Du hattest { $rows } Reihen und noch { moves_left }.
    }
own_story_settled =
    { $settled ->
        [one] Du hattest { $settled } Stein geordnet.
       *[other] Du hattest { $settled } Steine geordnet.
    }

ending_time_limit = Das Zeitlimit hat das Rennen beendet.
ending_time_called = Das Rennen wurde beendet, bevor alle im Ziel waren.
results_all = Alle { $seats } Plätze
ending_wait = Die Restzeit für die anderen ist abgelaufen.
results_order = Unfertige Bretter werden nach Restzügen platziert, nicht nach der Strecke.

standings_place = Platz
standings_seat = Name
standings_moves = Züge
standings_from_done = Rest
standings_rating = [Rating ]{ $rating } { $change }
standings_unrated = { $name } bleibt ungewertet: { moves } in { $time } s, das liegt über dem Tempolimit von { $limit } Zügen pro Sekunde.
results_finish_unsent =
    { $moves ->
        [one] Du hast das Brett gelöst, aber dein letzter Zug kam nicht rechtzeitig beim Server an. Du wirst ohne ihn platziert.
       *[other] Du hast das Brett gelöst, aber deine letzten { $moves } Züge kamen nicht rechtzeitig beim Server an. Du wirst ohne sie platziert.
    }
results_moves_unsent =
    { $moves ->
        [one] Dein letzter Zug kam nicht rechtzeitig beim Server an. Du wirst ohne ihn platziert.
       *[other] Deine letzten { $moves } Züge kamen nicht rechtzeitig beim Server an. Du wirst ohne sie platziert.
    }
results_charged = Dein Zieleinlauf kam spät beim Server an. Das hat deine Zeit um { $time } s verlängert.

saving_not_yet = Dieses Ergebnis ist noch nicht gespeichert. Der Server versucht es weiter.
saving_rating = Dein { $size }-Rating ist { $rating } ({ $change }).

reveal = Das Brett
reveal_sealed = Seed, Replay und Analyse werden um Mitternacht UTC freigegeben.
reveal_unproven = Der Solver wurde nicht geladen, darum ist der kürzeste Weg unbekannt. Bei einer Revanche wird es neu versucht.
reveal_dealt = { $size }, { shuffle_word } gemischt
reveal_seed = Seed { $seed }
reveal_par_beaten = { $name } hat Par unterboten, mit { moves_dative }!
reveal_play_again = Nochmal spielen

rematch = Revanche
rematch_key = Drück Enter für eine Revanche.
rematch_wanted = { $name } will eine Revanche.
results_new_rivals = Neue Gegner
results_daily_ranking = Heutige Rangliste
results_see_challenge = Zur Challenge
results_try_again = Nochmal

check_start = Rennen prüfen
check_download = Protokoll speichern
check_holds = Bei diesem Rennen stimmt alles.
check_fails = Bei diesem Rennen stimmt etwas nicht!
check_proving = Minimum und Restzüge werden bewiesen…
check_no_solver = Der Solver wurde nicht geladen, darum bleibt das Minimum ungeprüft.
check_no_seed = Dieses Brett hat keinen Seed.
check_lobby_unseen = Der Seed ergibt dieses Brett und den Hash im Protokoll. Dieses Gerät hat die Lobby nicht gesehen.
check_last_lobby_unseen = Der Seed ergibt dieses Brett und den Hash im Protokoll. Dieses Gerät hat nicht die letzte Lobby gesehen, nur eine frühere.
check_lobby_seen = Der Seed ergibt dieses Brett und den Hash, den deine Lobby gezeigt hat.
check_replayed = { $seats } Spieler und { moves } ergeben nachgespielt diese Zeiten und Plätze.
check_proven = Das Minimum und alle Restzüge sind erneut bewiesen.
check_other_result = Das Protokoll weicht vom Ergebnis auf dieser Seite ab.
check_other_hash = Der Seed ergibt nicht den Hash, den deine Lobby gezeigt hat.
