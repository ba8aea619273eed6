story_result = Ergebnis
story_play_on = Weiter

replay = Replay
replay_done_in = ✓ { moves }
replay_route = Weg
replay_in_slidysim = In slidysim öffnen
replay_pace =
    { $who ->
        [you] { replay_claimed_route } läuft in deinem Tempo.
       *[other] { replay_claimed_route } läuft im Tempo von { $name }.
    }
replay_claimed_route =
    { $kind ->
        [fewest] Der Minimum-Weg
       *[par] Der Par-Weg
    }
replay_step_back = Zurück
replay_step_on = Vor
replay_speed = Tempo

review = Analyse
review_no_solver = Der Solver wurde nicht geladen.

chart_exact = Restzüge, genau
chart_bound = Restzüge, mindestens
chart_start = Start
chart_measuring = Jede Stellung wird berechnet…
chart_key = Ein Punkt markiert verlorene Züge. Tippe darauf, um die Stellung zu sehen.
chart_key_with_lead = Ein Punkt markiert verlorene Züge, der Streifen zeigt, wer vorn lag. Du kannst auf beides tippen.
chart_key_bound = Ein Punkt markiert Züge, die zu ihrem Anfang zurückführten.
chart_key_bound_with_lead = Ein Punkt markiert Züge, die zu ihrem Anfang zurückführten. Der Streifen zeigt, wessen Linie am tiefsten liegt.

losses_no_move =
    { $who ->
        [you] Du hast keinen Zug gemacht.
       *[other] { $name } hat keinen Zug gemacht.
    }
losses_none =
    { $who ->
        [you] Du hast keine Züge verloren.
       *[other] { $name } hat keine Züge verloren.
    }
losses_some = Ein perfekter Weg würde { moves } sparen, vor allem hier:
losses_chip = Zug { $nth }: { $change }
losses_none_bound = Kein Zug ist nachweislich verloren.
losses_some_bound =
    { $moves ->
        [one] { $moves } Zug führte nur zu seinem Anfang zurück:
       *[other] { $moves } Züge führten nur zu ihrem Anfang zurück:
    }

lead_kept =
    { $who ->
        [you] Du wurdest nie überholt.
       *[other] { $name } wurde nie überholt.
    }
lead_kept_bound =
    { $who ->
        [you] Keine Linie fiel unter deine.
       *[other] Keine Linie fiel unter die von { $name }.
    }
lead_changes_bound = Hier lag eine andere Linie am tiefsten:
lead_changes =
    { $changes ->
        [1] Die Führung wechselte einmal:
       *[other] Die Führung wechselte { $changes }-mal:
    }
lead_last_changes = Die Führung wechselte { $changes }-mal. Zuletzt hier:
lead_chip = { $time }: { $name }
lead_note = Jeder Eintrag öffnet den letzten Patzer der überholten Person.

moment = Die gewählte Stellung
moment_move =
    { $who ->
        [you] Dein Zug { $nth }, bei { $time }
       *[other] Zug { $nth } von { $name }, bei { $time }
    }
moment_end =
    { $who ->
        [you] Deine Endstellung
       *[other] Endstellung von { $name }
    }
moment_distance = Restzüge: { $distance }.
moment_bound = Restzüge: mindestens { $distance }.
moment_slid = Stein { tile_and_way } geschoben.
moment_lost =
    { $more ->
        [0] Stein { tile_and_way } geschoben. Das hat { moves } gekostet.
        [one] Stein { tile_and_way } geschoben und noch einen in die falsche Richtung. Das hat { moves } gekostet.
       *[other] Stein { tile_and_way } geschoben und { $more } weitere in die falsche Richtung. Das hat { moves } gekostet.
    }
moment_looking = Ein besserer Zug wird gesucht…
moment_better = Besser: Stein { tile_and_way } schieben.
moment_detour = Stein { tile_and_way } geschoben und nach { moves_dative } wieder hier gelandet.
moment_copy = Kopieren:

splits = Zwischenzeiten
splits_done = Fertig
splits_note = Eine Zwischenzeit zeigt, wann alle Reihen bis zu dieser erstmals geordnet waren.
