### Words that many pages share. The syntax is Fluent's: https://projectfluent.org/fluent/guide/
###
### A player's $name comes with marks round it that keep its script from turning the sentence round.
### [Square brackets] mark the part of a message that is shown in another way: as a link, unless a comment says how.

app_name = Tilerace
# The title of the browser's tab.
page_title = { $title } · { app_name }

## How the items of a list, and whole sentences, are put one after another.

between_items = { ", " }
between_sentences = { " " }

## Numbers. Every language has the digits 0 to 9, as the tiles do.

decimal_mark = .
# $sign is +, − or ±. A language that runs from right to left needs a mark to keep it on the left.
signed = { $sign }{ $number }

## The game's own terms.

moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
# A shuffle's name in the middle of a phrase.
shuffle_word =
    { $shuffle ->
        [quick] easy
       *[full] full
    }
shuffle_name =
    { $shuffle ->
        [quick] Easy
       *[full] Full
    }
shuffle_meaning =
    { $shuffle ->
        [quick] Lightly mixed, so it is shorter.
       *[full] Mixed right through.
    }
size_and_shuffle = { $size } { shuffle_word }
# A computer player, named for how good it is.
computer_name =
    { $level ->
        [beginner] Beginner Bot
        [casual] Casual Bot
        [steady] Steady Bot
        [fast] Fast Bot
       *[expert] Expert Bot
    }
# Fewest is the proven length of a shortest route. Par is the length of our best one.
figure =
    { $kind ->
        [fewest] Fewest { $moves }
       *[par] Par { $moves }
    }
distance_at_least = at least { $moves }
# A tile and the way that it goes.
tile_and_way =
    { $direction ->
        [up] { $tile } up
        [down] { $tile } down
        [left] { $tile } left
       *[right] { $tile } right
    }
duration_minutes = { $minutes } min
duration_seconds = { $seconds } s
# Short for "did not finish".
not_finished = DNF
unrated = unrated
gave_up = gave up
# What a player with no name is called.
you = You
your_name = Your name
your_token = Your token
fair_play = Fair play

## Controls.

size = Size
shuffle = Shuffle
time = Time
# It starts a replay or a demonstration.
play = Play
pause = Pause
resume = Resume
home = Home
go_home = Go home
cancel = Cancel
close = Close
dismiss = OK
solver_retry = Load the solver again
download_started = Downloading { $name }. If nothing comes, copy the text instead.
download_copy = Copy the text
copied = Copied
cannot_copy = Cannot copy
copy_link = Copy link
copy_board = Copy board
copy_route = Copy route

## The app's four places.

tabs = Places
tab_play = Play
tab_learn = Learn
tab_ranks = Ranks
tab_you = You

## Waiting, and dead ends.

one_moment = One moment…
page_offline = This page needs a connection. Still trying…
storage_failing = Storage is full or blocked: nothing is saved.
unknown_page = No such page
unknown_page_cause = Check the link, or start from home.
unknown_race = No such race
unknown_race_cause = The link may be cut short, or the race may have expired.
other_device = That race is not on this device
other_device_cause = Races against computers stay on their device, which keeps the last five.
sealed = Sealed until midnight UTC
sealed_cause = Today’s board has no replay, review or help until its day is over.
outdated = Tilerace has been updated
outdated_cause = Reload to go on. Your race and your moves are kept.
outdated_reload = Reload
no_board = That link holds no board
nothing_to_review = Nothing to review yet
nothing_to_review_cause = Finish a game alone, then press Review.
cannot_open = That cannot be opened
