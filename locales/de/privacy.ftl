privacy = Datenschutz
privacy_intro = Es gibt keine Anmeldung, keine Werbung und kein Tracking. Das Spiel fragt weder nach E-Mail-Adresse noch nach Alter und lädt nichts von anderen Websites.

privacy_kept = Was wie lange gespeichert wird
privacy_cookie = Ein Cookie mit einer Zufallszahl, an der dich das Spiel erkennt
privacy_cookie_time = Ein Jahr ab deinem letzten Spiel.
privacy_results = Zu jedem Rennen und jeder Challenge: dein eingegebener Name, deine Züge, deine Zeit und dein Platz
privacy_ratings = Deine Ratings, Bestzeiten und Tagesbretter, deine Figur und, falls vorhanden, dein öffentlicher Name
privacy_tables = Zu jeder Gruppe: die Namen ihrer Mitglieder, deren Punkte und letzte Ergebnisse
privacy_copy = Eine Kopie deiner Lösungen, nur wenn du es möchtest
privacy_device = Deine Lösungen und Einstellungen, auf deinem eigenen Gerät
privacy_device_time = Bis du sie löschst oder dein Browser es tut.
privacy_until_deleted = Bis du deine Daten löschst.
privacy_days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
privacy_for_days = { privacy_days } lang.
privacy_tables_time = { privacy_days } ab ihrem letzten Rennen.
privacy_copy_until_deleted = Bis du das Sichern beendest oder deine Daten löschst.
privacy_copy_days = Bis du das Sichern beendest oder die Kopie { privacy_days } lang nicht genutzt hast.

privacy_seen = Wer es sieht
privacy_seen_by = Wer den Link zu einem Rennen hat, sieht die dort eingegebenen Namen, und der Host einer Gruppe kann ihre Ergebnisse herunterladen. Bestenlisten sind öffentlich und zeigen einen Zufallsnamen, solange du keinen Namen wählst. Wer diesen Server betreibt, kann alles lesen, was dort gespeichert ist.
privacy_address = Gegen Missbrauch zählt das Spiel im Arbeitsspeicher die Anfragen je Netzwerkadresse. Es speichert oder protokolliert die Adresse nie, ein Netzwerk oder ein vorgeschalteter Proxy aber womöglich schon.

privacy_deleting = Daten löschen
privacy_delete_how = Öffne auf deinem eigenen Gerät das [Profil] und drück auf „{ data_delete }“. Das wirkt sofort, und du kannst vorher alles herunterladen. Vergangene Rennen behalten deine Züge und deinen Platz, unter „jemand von früher“.
privacy_no_backups = Das Spiel legt von sich aus keine Backups an. Backups, die der Betreiber anlegt, werden nicht verändert.
privacy_backups =
    { $count ->
        [one] Jeden Tag wird ein Backup angelegt, und das letzte wird aufbewahrt. Was du löschst, bleibt darin, bis es ersetzt wird.
       *[other] Jeden Tag wird ein Backup angelegt, und die letzten { $count } werden aufbewahrt. Was du löschst, bleibt darin, bis sie ersetzt werden.
    }

privacy_operator = Wer diesen Server betreibt
privacy_no_contact = Der Betreiber hat keinen Kontakt angegeben. Frag die Person, von der du den Link hast.
