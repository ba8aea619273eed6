lobby = Lobby
lobby_dealing = Das Brett wird gemischt…
lobby_own = Dein Rennen
lobby_invited = { $name } lädt dich zu einem Rennen ein
lobby_players = Spieler
lobby_joined = { $name } ist dabei.
lobby_watchers = Im Publikum: { $names }
lobby_other_watchers = { $watchers } weitere
lobby_locked = Niemand kann mehr neu beitreten.
lobby_generated_names = Alle haben einen Zufallsnamen.
lobby_head_start = Kein Rating, weil es einen Vorsprung gibt.
lobby_needs_pacer = Füge für ein Rennen einen Computer hinzu.
lobby_needs_rival = Lade jemanden ein oder füge einen Computer hinzu.
lobby_others_ready = Alle anderen sind bereit.
lobby_count_ready = { $ready } von { $seats } bereit
lobby_sit = Mitspielen
lobby_ready = Bereit
lobby_undo_ready = Doch nicht
lobby_start = Jetzt starten
lobby_change_token = Figur ändern
lobby_preferences = Ton und Steuerung

invite = Freunde einladen
invite_enlarge = QR-Code vergrößern
invite_code = Scannen oder eintippen
invite_share = Link teilen
invite_to_race = Tritt bei Tilerace gegen mich an!
invite_this_network = Dieser Link geht nur in diesem Netzwerk: Deine Freunde brauchen dasselbe WLAN.
invite_this_device = Dieser Link geht nur auf diesem Gerät: Der Server ist für kein Netzwerk geöffnet.

seat_ready = Bereit
seat_away = Nicht da
seat_not_ready = Nicht bereit
mark_you = du
mark_host = Host
mark_removed = entfernt
mark_practice = Training
mark_wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
mark_head_start = { $duration } Vorsprung

watching_chose = Du schaust bei diesem Rennen zu.
watching_came_late = Das Rennen lief schon, darum schaust du zu.
watching_table_full = Das Rennen war voll, darum schaust du zu.
watching_in_line = Du stehst an { $place } Stelle der Warteliste.
watching_locked = Das Rennen war gesperrt, darum schaust du zu.
watching_absent = Du warst weg, darum schaust du zu.
watching_removed = Der Host hat dich aus dem Rennen genommen, darum schaust du zu.
watching_not_ready = Das Rennen begann, bevor du bereit warst, darum schaust du zu.

lobby_goal = Wer zuerst so ordnet, gewinnt
lobby_summary =
    { $shuffle ->
        [quick] { $size } { shuffle_word } · { $limit }
       *[full] { $size } · { $limit }
    }
lobby_change = Ändern
lobby_more = Mehr
lobby_settings = Dieses Rennen
lobby_shuffle_meaning = Bei „Leicht“ wird das Brett nur wenig gemischt, so ist das Rennen kürzer.
lobby_time_limit = Zeitlimit
lobby_wait = Restzeit für die anderen
lobby_wait_for_everyone = So viel wie nötig
lobby_watch = Nur zuschauen
lobby_sealed_hash = Das Brett wird vor dem Rennen gewählt und versiegelt. Sein Seed wird am Ende gezeigt und muss zu diesem SHA-256 passen: { $hash }
lobby_remove = { $name } entfernen
lobby_remove_warning = { $name } wird aus diesem Rennen genommen.
lobby_remove_agree = Entfernen?
hosting_computer = Computer
hosting_add_computer = Computer dazu
hosting_about = ca. { $time }
hosting_your_pace = dein Tempo
hosting_lock = Niemanden mehr hereinlassen
hosting_generate_names = Nur Zufallsnamen
hosting_head_starts = Wer einen Vorsprung hat, sieht das Brett früher. Das Rennen zählt dann nicht fürs Rating.
hosting_head_start_for = Vorsprung für { $name }
hosting_no_head_start = Kein Vorsprung
