help = Hilfe
help_heading = So wird gespielt

help_puzzle = Das Puzzle
help_puzzle_rules = Ordne die Steine in Leserichtung, mit der Lücke am Ende. Tippe auf einen Stein in der Reihe oder Spalte der Lücke, und er rutscht mit allen Steinen dazwischen.
help_puzzle_done = Fertig
help_puzzle_controls = Du kannst auch wischen oder die Lücke mit den Pfeiltasten oder W, A, S und D bewegen. Rückgängig machen geht nicht: Auch der Rückweg kostet Züge.

help_race = Ein Rennen
help_race_start = Drück auf „{ race_friends }“ und verschick den Link. Sind alle bereit, bekommen alle im selben Moment dasselbe Brett. Normale Netzverzögerung kostet dich nichts.
help_race_track = Auf der Strecke rückt eine Figur für jeden Stein vor, der auf seinem Zielfeld liegt, sofern das auch für alle darüber und links davon gilt. Das zeigt den Fortschritt, verrät aber nicht, wer gewinnt.
help_race_end = Sobald ein Mensch im Ziel ist, bleibt den anderen eine feste Zeit. Ein Computer im Ziel startet diese Uhr nicht. Das Rennen endet auch mit seinem Zeitlimit oder wenn alle Menschen im Ziel sind oder aufgegeben haben.
help_race_places = Wer im Ziel ist, wird nach Zeit platziert, der Rest nach Restzügen. Bei Gleichstand liegt vorn, wer weniger Züge gemacht hat.

help_group = Eine Gruppe
help_group_leading = Für eine Klasse oder einen ganzen Raum drückst du auf „{ home_host }“ und zeigst diesen Bildschirm. Wer den Code scannt, ist dabei. Nur du startest eine Runde, und du kannst die Ergebnisse herunterladen. Derselbe Link gilt auch nächste Woche.
help_group_series = In einer Serie bringt dir jede Runde einen Punkt und einen weiteren für jede Person, die du schlägst. Ohne Zug gibt es nichts. Bei Punktgleichheit liegt vorn, wer mehr Siege hat.

help_tidy = Ordentlich heißt nicht fast fertig
help_tidy_why = Wir zählen die Züge, die ein Brett noch braucht, nicht die Steine auf ihren Zielfeldern. Darum liegt hier das unordentliche Brett vorn.
help_tidy_caption =
    { $tiles ->
        [one] { $tiles } Stein auf dem Zielfeld, { moves_left }
       *[other] { $tiles } Steine auf Zielfeldern, { moves_left }
    }

help_limit_rule = Wer ins Ziel kommt und im Schnitt über dem Tempolimit liegt, meist { $limit } Züge pro Sekunde, bleibt ungewertet und ohne Platz. Die schnellsten Menschen bleiben darunter.
help_limit_trust = Das ist unsere einzige Kontrolle gegen Schummeln. Ein Programm, das auf menschliches Tempo gebremst ist, kommt daran vorbei, und unser eigener Solver löst jedes Brett, das man eintippt. Tritt gegen Leute an, denen du vertraust.

help_method = So löst du es
help_method_lesson = Zum Kurs
help_method_rows = Arbeite von oben, Reihe für Reihe. Bring die ersten Steine der Reihe einzeln auf ihre Zielfelder.
help_method_pair = Die letzten zwei einer Reihe kommen als Paar hinein. Parke die 3 in der Ecke und die 4 darunter, dann dreh beide zusammen hinein. Ist eine Reihe fertig, lass sie in Ruhe.
help_method_columns = Löse die letzten zwei Reihen Spalte für Spalte von links: Dreh 13 und 9 als Paar hinein, dann 14 und 10. Die übrigen drei Steine schiebst du einfach im Kreis.
help_method_runs = Tippe auf den entfernten Stein, um eine ganze Kette zu schieben. Das spart Zeit, aber keine Züge.
help_demo_count = { $taps }-mal getippt, { moves }

help_words = Begriffe
word_gap = Lücke
word_gap_meaning = Das Feld ohne Stein.
word_move = Zug
word_move_meaning = Ein Stein rückt ein Feld weiter. Gezählt wird immer in Zügen.
word_run = Kette
word_run_meaning = Die Steine, die bei einmaligem Tippen zusammen rutschen. Jeder zählt als ein Zug.
word_route = Weg
word_route_meaning = Züge, einer nach dem anderen.
word_board = Brett
word_board_meaning = Die Stellung, mit der ein Rennen beginnt. Alle haben ihre eigene Kopie.
word_solve = Lösung
word_solve_meaning = Die Züge einer Person auf einem Brett, samt ihren Zeiten.
word_distance = Restzüge
word_distance_meaning = Die Züge, die eine Stellung nachweislich noch braucht.
word_fewest = Minimum
word_fewest_meaning = Die Länge des kürzesten Wegs. Sie ist bewiesen und wird grün angezeigt.
word_par = Par
word_par_meaning = Die Länge unseres besten Wegs auf Brettern, die für einen Beweis zu groß sind. Vielleicht unterbietest du sie.
word_unrated = Ungewertet
word_unrated_meaning = Im Ziel, aber über dem Tempolimit.
word_seed = Seed
word_seed_meaning = Die Zufallszahl, die ein Brett bestimmt.

help_languages = Sprachen
help_languages_made = Die Übersetzungen stammen von einem KI-Modell und können Fehler enthalten. Für eine Korrektur schick den falschen und den richtigen Wortlaut an den Betreiber dieses Servers, oder ändere ihn im Quellcode des Spiels, in diesem Ordner:
