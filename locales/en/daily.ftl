### Today’s board, and the calendar of past ones.

daily = Daily board
daily_today = Today’s board
daily_next =
    { $hours ->
        [0] { $date }. New board in { $minutes } min.
       *[other] { $date }. New board in { $hours } h.
    }
daily_streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
daily_play = Play today’s board
daily_play_note = Your first attempt counts, from GO.
daily_go_on = Go on
daily_go_on_note = Your attempt is under way.
daily_practise = Practise
daily_practise_note = Only your first attempt counts.
daily_attempt = Your attempt
daily_so_far = { $place } so far
daily_no_time = No time
daily_ranking = Ranking
daily_nobody = Nobody has finished it yet.
daily_note = This ranking rests on trust, since a private window can preview the board, so it feeds no rating. It is public, and stays. At midnight UTC the board changes, and its seed, replay and review open.
daily_hash = Today’s seed must match this SHA-256: { $hash }

## How the player’s first attempt went. Each is a whole sentence, and may be the $attempt of `daily_yesterday`.

daily_own_place = You came { $place }, in { $time }.
daily_own_time = You finished in { $time }.
daily_own_no_time = Your attempt set no time.
daily_yesterday = Yesterday: { $attempt }

## The calendar.

dailies = Past boards
dailies_offer = Final rankings, and practice
# On the end screen of an attempt whose day is over.
daily_its_ranking = That day’s ranking
dailies_calendar = Calendar
dailies_earlier = The month before
dailies_later = The month after
dailies_today = { $date }, today
dailies_finished = { $date }, finished
dailies_no_board = There was no { $size } board on { $date }, since nobody asked for one.
dailies_nobody = Nobody finished this board.
