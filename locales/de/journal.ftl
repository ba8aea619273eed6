solves = Lösungen
solves_none = Noch nichts da. Hier landet jedes deiner Spiele und Rennen.
solves_earlier = Frühere Lösungen
solves_in_hand = Noch nicht vorbei
journal_failing = Der Speicher ist voll oder gesperrt. Deine Lösungen können verloren gehen, wenn du die Seite schließt. Du kannst trotzdem spielen und sie exportieren.

solve = Deine Lösung
solve_alone = { $board }, allein
solve_struck = Gestrichen
solve_spoilt = Training, zählt als DNF
solve_challenge = Challenge senden
solve_strike = Aus meiner Statistik streichen
solve_put_back = Zurück in meine Statistik
solve_no_moves = Die Züge wurden nicht gespeichert, darum gibt es kein Replay.
solve_sealed = Dieses Brett ist vielleicht noch im Rennen, darum gibt es das Replay erst später.
solve_unknown = Diese Lösung gibt es hier nicht
solve_unknown_cause = Eine Lösung öffnet sich nur auf einem Gerät, das sie hat. Um sie Freunden zu zeigen, schick ihnen eine Challenge.

session = Session
session_all = Alle Sessions
session_current = Diese Session
session_from = Ab { $date }
session_new = Neue Session
session_empty = Hier erscheinen deine Lösungen. Die Leertaste mischt das nächste Brett.
session_number = Nr.
session_average = ao{ $count }
session_best = Rekord
session_new_best = neuer Rekord
session_earlier = Frühere

files = Deine Lösungen als Datei
files_note = Der Import führt alles zusammen: Nichts geht verloren, nichts wird doppelt. Importieren kannst du diese Datei oder eine Statistik als CSV.
files_export = Exportieren
files_import = Importieren
import_done =
    { $changed ->
        [0] Nichts Neues: Du hast schon alles aus dieser Datei.
        [one] { $changed } Lösung importiert.
       *[other] { $changed } Lösungen importiert.
    }
import_failed = { $cause } Es wurde nichts importiert.
import_no_room = Der Speicher ist voll oder gesperrt.
import_unreadable = Der Browser konnte die Datei nicht lesen.
import_too_large = Die Datei ist größer als die erlaubten { $most } MB.
import_foreign = Das ist keine Datei mit Tilerace-Lösungen. Speichere eine Tabelle als CSV in UTF-8, mit Kopfzeile.
import_damaged = Die Datei ist unvollständig oder wurde verändert.
import_newer = Die Datei stammt aus einer neueren Version von Tilerace. Lade neu und versuch es noch einmal.
import_empty = Die Datei enthält keine Lösungen.
import_entry = Lösung { $nth } kann nicht stimmen: { $cause }.
import_row = Zeile { $line } kann nicht stimmen: { $cause }.
import_no_board = Sie hat kein Brett in ihrer Größe
import_other_board = Ihr Seed ergibt nicht ihr Brett
import_false_route = Ihre Züge passen nicht zu ihrem Brett und ihren Werten
import_bad_date = Ihr Datum liegt außerhalb des gültigen Bereichs
import_no_column = Die Spalte „{ $column }“ fehlt.
import_empty_cell = In Zeile { $line } steht nichts unter „{ $column }“.
import_cell = In Zeile { $line } steht „{ $text }“ unter „{ $column }“. Das ist nicht lesbar.
import_ambiguous_date = In Zeile { $line } steht „{ $text }“: Vorn könnte der Tag oder der Monat stehen. Speichere jedes Datum als Jahr-Monat-Tag.

keep = Auf dem Server sichern
keep_heading = Sicher aufbewahren
keep_off_note = Deine Lösungen sind nur auf diesem Gerät. Liegen sie auf dem Server, hast du sie auch auf anderen Geräten und nach dem Löschen der Browserdaten. Bis zu { $most }{ "\u00A0" }MB.
keep_offer = Deine Lösungen kommen nur mit, wenn der Server sie sichert.
keep_working = Deine Lösungen werden auf dem Server gesichert. Abgleich läuft…
keep_up_to_date = Deine Lösungen sind auf dem Server gesichert und aktuell: { $used } von { $most } MB.
keep_full = Die { $most } MB für deine Lösungen auf dem Server sind voll, darum bleiben neue auf diesem Gerät. Exportiere sie zur Sicherheit.
keep_failed = Deine neuesten Lösungen sind noch nicht auf dem Server. { $cause }
keep_stop = Nicht mehr sichern
keep_stop_warning = Die Kopie auf dem Server wird gelöscht. Jedes Gerät behält die Lösungen, die es hat.
keep_stop_agree = Kopie löschen

recovery_note = Ein Rettungslink holt dein Profil in jeden Browser zurück, samt deinen Rennen und Gruppen.
recovery_without_copy = Deine Lösungen bringt er nur zurück, wenn der Server sie sichert.
recovery_make = Rettungslink speichern
recovery_works = Du hast einen Rettungslink. Er lässt sich nicht noch einmal anzeigen.
recovery_advice = Bewahre ihn außerhalb dieses Browsers auf, etwa in einem Passwortmanager. Wer ihn hat, hat dein Profil.
recovery_download = Als Datei speichern
recovery_revoke = Link widerrufen
recovery_revoke_warning = Der Link funktioniert dann nicht mehr. Ein Gerät, das ihn schon benutzt hat, behält dein Profil.
recovery_revoke_agree = Widerrufen
recover = Profil zurückholen
recover_how = Dieser Link holt deine Rennen, Gruppen und gesicherten Lösungen auf dieses Gerät.
recover_go = Zurückholen
recover_unknown = Dieser Rettungslink wurde widerrufen oder ist unvollständig.
