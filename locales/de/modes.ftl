quick = Schnellspiel
quick_looking = Suche nach Gegnern
quick_alone = Nur du wartest bei { $size }.
quick_waiting =
    { $players ->
        [one] { $players } wartet bei { $size }.
       *[other] { $players } warten bei { $size }.
    }
quick_about_to_start = Das Rennen beginnt gleich.
quick_race_computers = Lieber gegen den Computer
quick_stop = Suche beenden

ghost = Challenge
ghost_own = Deine Challenge
ghost_challenges = { $name } fordert dich heraus
ghost_size_and_moves = { $size }, { moves }
ghost_practice_known = Diese Lösung war Training: Das Brett war nicht frisch gemischt.
ghost_practice_repeated = Diese Lösung war Training: Es war nicht der erste Versuch.
ghost_practice_aided = Diese Lösung war Training: Sie entstand mit Hilfe.
ghost_practice_paused = Diese Lösung war Training: Sie wurde pausiert.
ghost_same_board = Du bekommst dasselbe Brett, und { $name } sieht dein Ergebnis.
ghost_race = Dagegen antreten
ghost_race_own = Selbst antreten
ghost_sent_as = Sie wird unter dem Namen { $name } verschickt.
ghost_show_link = Link und QR-Code
ghost_invite = An Freunde senden
ghost_invite_text = Schlägst du meine Zeit bei Tilerace?
ghost_tries = Wer es versucht hat
ghost_no_tries = Noch hat es niemand versucht. Du findest diese Seite unter „Profil“ wieder.
ghost_latest_tries = Die letzten { $shown } von { $tries }.
ghost_try =
    { $outcome ->
        [unrated] ungewertet
        [unfinished] nicht fertig
        [won] auf Platz 1
       *[lost] auf Platz 2
    }
ghost_try_again = { ghost_try }, im Training
