table_closed = Diese Gruppe ist geschlossen
table_closed_cause = Ihr Host hat sie gelöscht.
table_removed = Du bist nicht mehr in dieser Gruppe
table_removed_cause = Der Host hat dich entfernt. Wirst du wieder hereingelassen, ändert sich diese Seite.
table_next_is_open = Das nächste Rennen dieser Gruppe ist offen.
table_has_gone_on = Diese Gruppe ist seitdem wieder angetreten.
table_host_goes_on = Bleib hier für die nächste Runde.
table_join_next = Gruppe beitreten

series = Runden um Punkte
series_length =
    { $rounds ->
        [0] Einzelrennen
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
series_round = Runde { $round } von { $rounds }
series_summary = { $settings } · { $round }
series_after = Punkte · { $round }
series_standings = Tabelle
series_this_round = Diese Runde
series_all = Ganze Tabelle
series_next_round = Nächste Runde
series_new = Neue Serie
series_points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
series_own = Du bist auf dem { $place } Platz von { $players } und hast { series_points }.
series_up = { $places } nach oben
series_down = { $places } nach unten
series_you_win = Du gewinnst die Serie!
series_wins = { $name } gewinnt die Serie!
series_you_share = Du teilst dir den Sieg in der Serie!
series_shared = Geteilter Sieg in der Serie!

people = Personen
people_search = Namen suchen
people_nobody = Niemand
people_extent = { $first }–{ $last } von { $total }
people_earlier = Zurück
people_later = Weiter
people_from_done = Restzüge: { $distance }

lead_count_in =
    { $players ->
        [0] Scannen und mitmachen
        [one] { $players } ist dabei
       *[other] { $players } sind dabei
    }
lead_you_are_in = Du bist dabei!
lead_needs_players = Zeig diesen Bildschirm deiner Gruppe. Nur du kannst starten.
lead_host_starts = Der Host startet das Rennen.
lead_lock = Sperren
lead_unlock = Öffnen
lead_start = Start
lead_start_round = Runde { $round } starten
lead_play = Mitspielen
lead_count_done = { $done }/{ $players } fertig
lead_featured = Fast fertig: { $name }
lead_join_next = Mach in der nächsten Runde mit:
lead_end_now = Beenden
lead_end_warning = Alle werden nach dem jetzigen Stand ihres Bretts platziert.
lead_end_agree = Rennen beenden
lead_name = Name
lead_remove = Entfernen
lead_remove_warning = { $name } ist dann nicht mehr in dieser Gruppe, und der Name verschwindet von allen Bildschirmen.
lead_readmit = Zurückholen
lead_hand_on = Zum Host machen
lead_hand_on_warning = { $name } leitet diese Gruppe dann an deiner Stelle.
lead_sheet = Ergebnisse speichern
lead_clear = Punkte löschen
lead_clear_warning = Alle Punkte, Siege und herunterladbaren Ergebnisse sind dann weg.
lead_delete = Gruppe löschen
lead_delete_warning = Ihr Link, ihre Mitglieder und ihr Punktestand sind dann für immer weg.
