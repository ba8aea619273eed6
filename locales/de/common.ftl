app_name = Tilerace
page_title = { $title } · { app_name }

between_items = { ", " }
between_sentences = { " " }

decimal_mark = ,
signed = { $sign }{ $number }

moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
moves_dative =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
moves_left =
    { $moves ->
        [one] { $moves } Restzug
       *[other] { $moves } Restzüge
    }
shuffle_word =
    { $shuffle ->
        [quick] leicht
       *[full] voll
    }
shuffle_name =
    { $shuffle ->
        [quick] Leicht
       *[full] Voll
    }
shuffle_meaning =
    { $shuffle ->
        [quick] Nur leicht gemischt, also kürzer.
       *[full] Komplett durchgemischt.
    }
size_and_shuffle = { $size } { shuffle_word }
computer_name =
    { $level ->
        [beginner] Anfänger-Bot
        [casual] Hobby-Bot
        [steady] Routine-Bot
        [fast] Turbo-Bot
       *[expert] Profi-Bot
    }
figure =
    { $kind ->
        [fewest] Minimum { $moves }
       *[par] Par { $moves }
    }
distance_at_least = mind. { $moves }
tile_and_way =
    { $direction ->
        [up] { $tile } nach oben
        [down] { $tile } nach unten
        [left] { $tile } nach links
       *[right] { $tile } nach rechts
    }
duration_minutes = { $minutes } min
duration_seconds = { $seconds } s
not_finished = DNF
unrated = ungewertet
gave_up = gab auf
you = Du
your_name = Dein Name
your_token = Deine Figur
fair_play = Fairplay

size = Größe
shuffle = Mischung
time = Zeit
play = Abspielen
pause = Pause
resume = Weiter
home = Home
go_home = Zur Startseite
cancel = Abbrechen
close = Schließen
dismiss = OK
solver_retry = Solver neu laden
download_started = { $name } wird heruntergeladen. Falls nichts ankommt, kopiere stattdessen den Text.
download_copy = Text kopieren
copied = Kopiert
cannot_copy = Nicht kopiert
copy_link = Link kopieren
copy_board = Brett kopieren
copy_route = Weg kopieren

tabs = Bereiche
tab_play = Spielen
tab_learn = Lernen
tab_ranks = Ränge
tab_you = Profil

one_moment = Einen Moment…
page_offline = Diese Seite braucht eine Verbindung. Wir versuchen es weiter…
storage_failing = Speicher voll oder gesperrt: Nichts wird gespeichert.
unknown_page = Diese Seite gibt es nicht
unknown_page_cause = Prüfe den Link oder geh zur Startseite.
unknown_race = Dieses Rennen gibt es nicht
unknown_race_cause = Vielleicht ist der Link unvollständig oder das Rennen abgelaufen.
other_device = Das Rennen ist nicht auf diesem Gerät
other_device_cause = Rennen gegen Computer bleiben auf dem Gerät, auf dem sie liefen. Es behält die letzten fünf.
sealed = Versiegelt bis Mitternacht UTC
sealed_cause = Replay, Analyse und Hilfe gibt es zum heutigen Brett erst, wenn sein Tag vorbei ist.
outdated = Tilerace wurde aktualisiert
outdated_cause = Lade neu, um weiterzumachen. Dein Rennen und deine Züge bleiben erhalten.
outdated_reload = Neu laden
no_board = Dieser Link enthält kein Brett
nothing_to_review = Noch nichts zu analysieren
nothing_to_review_cause = Spiel allein ein Spiel zu Ende und drück dann auf „Analyse“.
cannot_open = Das lässt sich nicht öffnen
