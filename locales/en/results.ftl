### A race's end screen.

results = Results
# $form is the place's ordinal form in this language.
place_ordinal =
    { $form ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }

## Each headline is also read out, as a sentence.

headline_done = Done!
headline_not_finished = Good try
headline_not_finished_spoken = Good try. The board is not finished.
headline_nobody = Nobody placed
headline_nobody_spoken = Nobody placed.
headline_you_win = You win!
headline_you_win_spoken = You win!
headline_wins = { $name } wins
headline_wins_spoken = { $name } wins.
headline_you_share = You share first place
headline_you_share_spoken = You share first place.
headline_shared = First place is shared
headline_shared_spoken = First place is shared.
headline_behind = { $place }, by { $margin }
headline_place = { $place } place
results_your_place = Your place is { $place } of { $seats }.

## The player's own line.

results_best =
    { $shuffle ->
        [quick] Your best easy { $size } race, by { $margin }!
       *[full] Your best { $size } race, by { $margin }!
    }
own_story_first =
    { $rows ->
        [1] You had the first row before anybody.
        [2] You were first to two rows.
       *[other] You were first to { $rows } rows.
    }
own_story_ahead = You were { $margin } ahead of { $name }.
own_story_behind = You were { $margin } behind { $name }.
own_story_level = You had the very same time as { $name }.
own_story_winner = { $name } won in { $time }.
own_story_time = You did it in { $time } and { moves }.
own_story_near =
    { $rows ->
        [0] You were { moves } from done.
        [1] You had the first row, and were { moves } from done.
       *[other] You had { $rows } rows, and were { moves } from done.
    }
own_story_settled =
    { $settled ->
        [one] You had { $settled } tile in order.
       *[other] You had { $settled } tiles in order.
    }

## The standings, and the notes under them.

ending_time_limit = The time limit ended the race.
ending_time_called = Time was called before everybody had finished.
results_all = All { $seats } places
ending_wait = The time for the others to finish ran out.
results_order = Unfinished boards are placed by how far from done they are, not by the track.

standings_place = Place
standings_seat = Player
standings_moves = Moves
standings_from_done = From done
# The word in brackets is for a screen reader alone.
standings_rating = [Rating ]{ $rating } { $change }
standings_unrated = { $name } is unrated: { moves } in { $time } s is over the speed limit of { $limit } moves a second.
results_finish_unsent =
    { $moves ->
        [one] You finished the board, but your last move did not reach the server in time. You are placed without it.
       *[other] You finished the board, but your last { $moves } moves did not reach the server in time. You are placed without them.
    }
results_moves_unsent =
    { $moves ->
        [one] Your last move did not reach the server in time. You are placed without it.
       *[other] Your last { $moves } moves did not reach the server in time. You are placed without them.
    }
results_charged = Your finish was slow to reach the server, which added { $time } s to your time.

saving_not_yet = This result is not saved yet. The server will keep trying.
saving_rating = Your { $size } rating is { $rating } ({ $change }).

reveal = The board
reveal_sealed = The seed, the replay and the review open at midnight UTC.
reveal_unproven = The solver did not load, so the shortest route is not known. A rematch tries it again.
reveal_dealt = { $size }, { shuffle_word } shuffle
reveal_seed = Seed { $seed }
reveal_par_beaten = { $name } beat Par, with { $moves }!
reveal_play_again = Play it again

rematch = Rematch
rematch_key = Press Enter for a rematch.
rematch_wanted = { $name } wants a rematch.
results_new_rivals = New rivals
results_daily_ranking = Today’s ranking
results_see_challenge = See the challenge
results_try_again = Try again

## Checking a race on this device.

check_start = Check this race
check_download = Download record
check_holds = This race checks out.
check_fails = This race does not check out!
check_proving = Proving Fewest and the distances…
check_no_solver = The solver did not load, so Fewest is unchecked.
check_no_seed = This board has no seed.
check_lobby_unseen = The seed deals this board, and gives the record’s hash. This device did not see the lobby.
check_last_lobby_unseen = The seed deals this board, and gives the record’s hash. This device did not see the last lobby, only an earlier one.
check_lobby_seen = The seed deals this board, and gives the hash that your lobby showed.
check_replayed =
    { $seats ->
        [one] { $seats } player and { moves } replay to these times and places.
       *[other] { $seats } players and { moves } replay to these times and places.
    }
check_proven = Fewest and every distance are proven again.
check_other_result = The record differs from the result on this page.
check_other_hash = The seed does not give the hash that your lobby showed.
