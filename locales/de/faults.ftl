fault_version = Diese Ausgabe des Spiels liest nur Protokolle der Version { $version }.
fault_size = Das Brett ist kein { $size }.
fault_commitment = Seed, Größe und Mischung ergeben nicht den Hash der Lobby.
fault_dealer = Diese Ausgabe des Spiels kennt kein Mischverfahren { $dealer }.
fault_board = Der Seed ergibt nicht dieses Brett.
fault_kind_word =
    { $kind ->
        [fewest] Minimum
       *[par] Par
    }
fault_claim_kind = Ein { $size }-Brett hat kein { fault_kind_word }.
fault_claim_moves = Das { fault_kind_word } ist mit { $given } angegeben, aber sein Weg hat { moves }.
fault_claim_route = Der { fault_kind_word }-Weg löst das Brett nicht.
fault_no_seats = Es enthält keine Spieler.
fault_seat_twice = Spieler { $seat } kommt doppelt vor.
fault_moves = Spieler { $seat } ist mit { moves_dative } angegeben, aber der Weg hat { $found }.
fault_time_count =
    { $times ->
        [one] Spieler { $seat } hat { moves } und { $times } Zeit.
       *[other] Spieler { $seat } hat { moves } und { $times } Zeiten.
    }
fault_times_backwards = Die Zeiten von Spieler { $seat } laufen rückwärts.
fault_before_start = Spieler { $seat } hat vor dem eigenen Start gezogen.
fault_after_finish = Zug { $nth } von Spieler { $seat } kommt nach dem Zieleinlauf.
fault_illegal_move = Zug { $nth } von Spieler { $seat } ist nicht möglich.
fault_position = Die Züge von Spieler { $seat } führen nicht zur angegebenen Stellung.
fault_finish_missing = Spieler { $seat } hat das Brett gelöst, hat aber keinen Zieleinlauf.
fault_false_finish = Spieler { $seat } hat einen Zieleinlauf, aber die Züge lösen das Brett nicht.
fault_finished_and_gave_up = Spieler { $seat } ist im Ziel und hat zugleich aufgegeben.
fault_time = Die Zeit von Spieler { $seat } ist mit { $given } ms angegeben, aber der letzte Zug und ein etwaiger Aufschlag ergeben { $found }.
fault_should_be_unrated = Spieler { $seat } hat das Tempolimit überschritten, ist aber nicht ungewertet.
fault_should_be_rated = Spieler { $seat } ist ungewertet, hat aber das Tempolimit eingehalten.
fault_bound_too_low = Die Restzüge von Spieler { $seat } sind mit { $given } angegeben. Das ist weniger, als jede Suche beweist.
fault_not_level = Die Restzüge von Spieler { $seat } sind nicht mit einer darunterliegenden Schranke gleichgesetzt.
fault_distance = Die Restzüge von Spieler { $seat } sind mit { $given } angegeben, es sind aber { $found }.
fault_place = Spieler { $seat } ist mit Platz { $given } angegeben, aber Zeiten, Restzüge und Züge ergeben Platz { $found }.
fault_place_missing = Spieler { $seat } ist ohne Platz angegeben, aber Zeiten, Restzüge und Züge ergeben Platz { $found }.
fault_place_extra = Spieler { $seat } ist mit Platz { $given } angegeben, aber Zeiten, Restzüge und Züge ergeben keinen Platz.
fault_order = Die Spieler sind nicht nach Platz geordnet.
fault_wait = Die Wartezeit begann nicht mit dem ersten Zieleinlauf.
fault_deadline = Die Zeit von Spieler { $seat } überschreitet die Frist von { $deadline } ms.
fault_ending = Das Ende des Rennens folgt nicht aus den Zeiten der Spieler.
fault_fewest_disproved = Das Minimum ist mit { $given } angegeben, aber der kürzeste Weg hat { moves }.
fault_distance_disproved = Die Restzüge von Spieler { $seat } sind mit { $given } angegeben, aber der kürzeste Weg hat { moves }.
