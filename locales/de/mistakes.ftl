board_squares = Ein Brett hat 9, 16, 25 oder 36 Felder, dieses hat { $found }.
board_row =
    { $found ->
        [one] Reihe { $row } hat { $found } Feld, aber ein Brett mit { $rows } Reihen braucht { $rows } in jeder.
       *[other] Reihe { $row } hat { $found } Felder, aber ein Brett mit { $rows } Reihen braucht { $rows } in jeder.
    }
board_rows = Ein Brett der Breite { $width } braucht { $width } Reihen, dieses hat { $rows }.
board_two_kinds_of_gap = Sowohl 0 als auch { $tile } könnte die Lücke sein: Nimm nur eins von beiden.
board_not_a_tile = „{ $word }“ ist keine Nummer eines Steins.
board_no_such_tile = Ein { $size }-Brett hat keinen Stein { $tile }.
board_tile_twice = Stein { $tile } kommt doppelt vor.
board_gaps = Es gibt mehr als eine Lücke.
board_unsolvable = Diese Anordnung ist nicht lösbar.
board_in_order = Dieses Brett ist schon geordnet.
bad_size = Die Größe muss 3, 4, 5 oder 6 sein.
bad_seed = Ein Seed hat 32 Hexadezimalziffern (0 bis 9 und a bis f).
bad_shuffle = Die Mischung muss full oder quick sein.
code_length = Ein Code hat { $expected } Buchstaben und Ziffern, dieser hat { $found }.
code_letter = „{ $letter }“ kommt in keinem Code vor.
name_empty = Ein Name braucht mindestens einen Buchstaben.
name_too_long = Ein Name darf höchstens { $most } Zeichen haben.
