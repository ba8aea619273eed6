part_row = Reihe { $row }
part_last_rows = Die letzten zwei Reihen
part_tile = Die { $tile }
part_pair = Die { $first } und die { $second }
part_last_three = Die letzten drei Steine

goal_board = Ordne alle Steine
goal_row = Ordne Reihe { $row }
goal_tile = Bring die { $tile } auf ihr Zielfeld
goal_pair = Bring die { $first } und die { $second } auf ihre Zielfelder

aim_home = [Jetzt kommt die { $tile }.] Führe die Lücke neben sie, auf die Seite zum Zielfeld hin, und schiebe die { $tile } hinein. Wiederhole das, bis sie dort ist.
aim_park = [Die { $first } und die { $second } kommen zusammen hinein.] Parke zuerst die { $first } dort, wo die { $second } hingehört.
aim_clear = [Die { $second } steht im Weg.] Parkst du jetzt die { $first }, sperrst du die { $second } ein. Bring also erst die { $second } { aim_away }.
aim_free = [Die { $second } ist eingesperrt.] Lass sie an der { $first } vorbei heraus und bring sie { aim_away }.
aim_away =
    { $line ->
        [row] zwei Felder unter ihr Zielfeld
       *[column] zwei Felder rechts neben ihr Zielfeld
    }
aim_follow =
    { $line ->
        [row] [Stell das Paar auf.] Lass die { $first }, wo sie ist, und bring die { $second } darunter.
       *[column] [Stell das Paar auf.] Lass die { $first }, wo sie ist, und bring die { $second } rechts daneben.
    }
aim_turn = [Dreh das Paar hinein.] Führe die Lücke um beide herum zum Zielfeld der { $first }. Die { $first } rutscht hinein, und die { $second } folgt.
aim_near = [Eine Abkürzung.] Die { $first } und die { $second } brauchen höchstens vier Züge zu ihren Zielfeldern, ganz ohne Aufstellen.
aim_close = [Fast geschafft.] Noch ein Zug, dann sind die { $first } und die { $second } auf ihren Zielfeldern.
aim_round = [Noch drei.] Schiebe die { $first }, die { $second } und die { $third } im Kreis, bis sie auf ihren Zielfeldern sind.

coach = Der Coach
coach_offer = Mit dem Coach fertig lösen
coach_tile = Welche Zahl?
coach_move = Nächster Zug
coach_show = Vormachen
coach_tap = Tippe auf die { $tile }.
coach_watch = Schau zu und probier es dann selbst.
coach_failed = Der Coach wurde nicht geladen. Drück noch einmal für einen neuen Versuch.
coach_done = Gut gemacht!
coach_next = Weiter
coach_finished = Du hast es geschafft! Der Kurs unter „Lernen“ erklärt jeden Schritt.

learn_heading = Lösen lernen
learn_intro = Sechs kurze Lektionen führen dich vom ersten Stein bis zum ganzen 4×4.
learn_start = Start
learn_go_on = Weiter mit Lektion { $lesson }
learn_passed = Fertig
lesson_of = { $lesson } von { $lessons }
lesson_next = Nächste Lektion
lesson_name =
    { $lesson ->
        [1] Züge und Ketten
        [2] Ein Stein aufs Zielfeld
        [3] Die letzten zwei einer Reihe
        [4] Die letzten zwei Reihen
        [5] Ein ganzes 3×3
       *[6] Ein ganzes 4×4
    }
lesson_how =
    { $teaches ->
        [slide] Tippe auf einen Stein neben der Lücke, und er rutscht hinein. Die Lücke gehört ans Ende.
        [run] Tippe auf einen entfernten Stein in einer Linie mit der Lücke, und alle dazwischen rutschen mit. Das ist eine Kette: Hier reichen zwei.
        [tile] Das Zielfeld des Steins ist die Ecke oben links. Bring die Lücke neben ihn, auf die Seite zum Zielfeld hin, und schiebe ihn hinein. Führe sie dann um ihn herum und wiederhole das.
        [next] Noch einmal dasselbe, aber lass die 1 in Ruhe. Führe die Lücke andersherum.
        [turn] Die letzten zwei einer Reihe kommen zusammen hinein. Hier sind sie schon aufgestellt: Bring die Lücke zum Zielfeld der 2 und tippe dann auf die 2 und die 3.
        [pair] Bring die 3 in die Ecke und die 4 darunter. Dreh dann das Paar hinein.
        [swapped] Hier sind beide vertauscht, und die 4 ist eingesperrt. Bring die 4 zwei Felder unter die Ecke. Parke dann die 3 und stell das Paar neu auf.
        [column] Die letzten zwei Reihen löst du Spalte für Spalte. Parke die 7 dort, wo die 4 hingehört, mit der 4 rechts daneben, und dreh beide hinein. Den Rest schiebst du einfach im Kreis.
        [columns] Dreh die 13 und die 9 als Paar hinein, dann die 14 und die 10. Die letzten drei schiebst du einfach im Kreis.
        [three] Bring die 1 auf ihr Zielfeld, dann die 2 und die 3 als Paar. Löse danach die letzten zwei Reihen.
       *[four] Löse Reihe 1, dann Reihe 2, dann die letzten zwei Reihen. Lass jede fertige Reihe in Ruhe.
    }
lesson_on = Weiter zum nächsten Brett.
lesson_passed = Lektion { $lesson } ist geschafft.
lesson_last_passed = Du hast ein 4×4 gelöst! Jede Größe geht genauso. Tritt jetzt gegen einen Computer an, der zu dir passt.

drills = Übungen
drills_intro = Endlos viele Stellungen für einen Abschnitt, mit dem kürzesten Weg als Ziel. Sie zählen nicht für deine Statistik.
drills_steps = Schritt für Schritt
drill_target = Der kürzeste Weg hat { moves }, ohne fertige Reihen zu bewegen.
drill_count = { moves } · kürzester Weg: { $shortest }
drill_shortest = { moves }: Das ist der kürzeste Weg!
drill_longer = { moves }. Der kürzeste Weg hat { $shortest }.
drill_shorter = { moves }, weil du eine fertige Reihe bewegt hast. Sonst hat der kürzeste Weg { $shortest }.
drill_show = Kürzester Weg
drill_next = Neue Stellung
drill_suggested = Größtes Potenzial in deinen letzten Lösungen
drill_go = Üben

stages = Nach Etappen
stages_looking = Deine Lösung wird durchgesehen…
stages_failed = Der Coach wurde nicht geladen.
stages_praise = Du hast die Methode gut befolgt: { moves }. Der Coach braucht { $method }, jeweils ab deinem Start in die Etappe.
stages_time = Du hast { $thinking } nachgedacht und { $moving } geschoben.
stages_not_by_rows = Untere Steine kamen zusammen mit den Reihen darüber auf ihre Zielfelder. Darum wird diese Lösung nicht nach Reihen beurteilt.
stages_shortest = Kürzeste
stages_thinking = Denken
stages_moving = Ziehen
stages_unfinished = nicht fertig
stages_shortest_note = „Kürzeste“ ist die Zugzahl ab deinem Start in diesen Abschnitt, ohne fertige Reihen zu bewegen.
stages_thinking_note = „Denken“ ist der Teil einer Pause, der über das Doppelte deiner üblichen Pause hinausgeht.
focus = Zum Üben: { $part }
focus_gain = Größtes Potenzial: { $part }
focus_none = Kein Abschnitt fällt auf, also setz aufs Tempo.
focus_stopped = Hier hast du aufgehört.
focus_moves = Du hast { moves } gebraucht, der kürzeste Weg hat { $shortest }.
focus_thinking = Hier hast du am längsten nachgedacht: { $time }. Such schon den nächsten Stein, während du diesen schiebst.
focus_again = Abschnitt wiederholen
