share = Teilen
share_send = An Freunde senden
share_copy = Text und Link kopieren
share_save = Bild speichern
share_tries = Versuche ansehen
share_retry = Nochmal
share_making_link = Dein Link wird erstellt…
share_board_only = Du hast keine Verbindung, darum öffnet dieser Link das Brett ohne deine Lösung.
share_copied = Kopiert. Füge es in eine Nachricht an Freunde ein.
share_cannot_copy = Dieser Browser erlaubt das Kopieren nicht. Markiere den Text oben und kopiere ihn selbst.
share_saving = Das Bild wird gespeichert. Falls nichts ankommt, mach einen Screenshot davon.
share_no_picture = Dieser Browser zeichnet das Bild nicht.

share_won = Ich habe bei Tilerace ein { $size }-Rennen in { $time } gewonnen.
share_solved = Ich habe bei Tilerace ein { $size }-Brett in { $time } gelöst.
share_was_practice = Das war im Training.
share_dare = Schlägst du meine Zeit?
share_unfinished = Ich habe dieses { $size }-Brett bei Tilerace nicht geschafft. Schaffst du es?
share_daily = Tilerace-Tagesbrett { $size }, { $date }
share_daily_time = { $time } mit { moves_dative }
share_daily_unfinished = Ich habe es nicht geschafft. Schaffst du es?
share_streak =
    { $days ->
        [one] 🔥 { $days } Tag in Folge
       *[other] 🔥 { $days } Tage in Folge
    }

card_won = { $name } hat gewonnen
card_placed = { $name }: { $place } Platz
card_solved = { $name } hat’s gelöst
card_tried = { $name } hat’s versucht
card_i_solved = Ich hab’s gelöst
card_i_tried = Ich hab’s versucht
card_short = { moves_left }
card_lead = { $margin } vor { $name }, mit { $players } am Start
card_players = Ein Rennen mit { $players } am Start
card_practice = Im Training
card_try = Probier dieses Brett
card_play_daily = Spiel das Tagesbrett
card_description = Ein Bild mit dem Text: { $headline }, { $result }
