home_motto = Ordne die Steine. [Sei schneller.]
race_friends = Gegen Freunde
race_computer = Gegen den Computer
home_host = Gruppe leiten
you_are_offline = Du bist offline. Gegen Freunde brauchst du eine Verbindung, gegen Computer nicht.

warm_up = Brett zum Aufwärmen
warm_up_try = Probier’s: Tippe auf die { $tile }
warm_up_try_before_race = Aufwärmen: Tippe auf die { $tile }
warm_up_tap = Jetzt die { $tile }
warm_up_tap_run = Tippe auf die { $tile }: Zwei rutschen zugleich
warm_up_order = Ordne 1 bis 8, mit der Lücke am Ende
warm_up_order_before_race = Aufwärmen: Ordne 1 bis 8
warm_up_done = Geordnet! So gewinnst du Rennen.

home_back_to_race = Zurück zum Rennen
home_race_running = Dein { $size } hat begonnen
home_race_lobby = Du warst in der Lobby
home_back_to_game = Zurück zum Spiel

home_own_table = Deine Gruppe
home_table_of = Gruppe von { $name }
home_table_line =
    { $people ->
        [one] { $people } Person · { $date }
       *[other] { $people } Personen · { $date }
    }

home_daily_open =
    { $hours ->
        [0] Letzte Stunde
       *[other] Noch { $hours } h
    }
home_daily_done =
    { $hours ->
        [0] Fertig. Bald neu
       *[other] Fertig. Neu in { $hours } h
    }
home_streak =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
home_waiting =
    { $players ->
        [one] { $players } wartet bei { $size }
       *[other] { $players } warten bei { $size }
    }

home_alone = Allein spielen
home_size = { $size }[ { shuffle_word }]
home_go_on = weiter

home_have_code = Code eingeben
home_join = Rennen beitreten
home_no_code = Kein Code? Tritt gegen andere an, die gerade suchen.
race_code = Code des Rennens
race_code_prompt = Code oder Link
race_code_join = Beitreten
race_code_unknown = Kein Rennen hat den Code { $code }. Frag lieber noch einmal nach.
race_code_other_link = Dieser Link gehört zu keinem Rennen.
