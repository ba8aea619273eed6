### The home page.

# The words in brackets are stressed.
home_motto = Slide the tiles into order. [First.]
race_friends = Race your friends
race_computer = Race the computer
home_host = Host a group
you_are_offline = You are offline. Friends need a connection; computers do not.

## The small board on home and in a lobby.

warm_up = Warm-up board
warm_up_try = Try it: tap the { $tile }
warm_up_try_before_race = Warm up: tap the { $tile }
warm_up_tap = Now the { $tile }
warm_up_tap_run = Tap the { $tile } to slide two at once
warm_up_order = Put 1 to 8 in order, with the gap last
warm_up_order_before_race = Warm up: put 1 to 8 in order
warm_up_done = In order! That wins a race.

## What there is to go back to.

home_back_to_race = Back to your race
home_race_running = Your { $size } has started
home_race_lobby = You were in its lobby
home_back_to_game = Back to your game

## The player's groups. $date is that of a group's last race.

home_own_table = Your group
home_table_of = { $name }’s group
home_table_line =
    { $people ->
        [one] { $people } person · { $date }
       *[other] { $people } people · { $date }
    }

## Today's board, and who is waiting. $hours is the whole hours left of the day.

home_daily_open =
    { $hours ->
        [0] Its last hour
       *[other] { $hours } h left
    }
home_daily_done =
    { $hours ->
        [0] Done. Next soon
       *[other] Done. Next in { $hours } h
    }
home_streak =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
home_waiting = { $players } waiting at { $size }

## Playing alone.

home_alone = Play alone
# The words in brackets are for a screen reader alone.
home_size = { $size }[ { shuffle_word }]
# Marks the board that was left half-way.
home_go_on = go on

## Joining a race.

home_have_code = Have a code?
home_join = Join a race
home_no_code = No code? Race whoever else is looking.
race_code = Race code
race_code_prompt = Code or link
race_code_join = Join
race_code_unknown = No race has the code { $code }. Check it with your friend.
race_code_other_link = That link is not a race’s.
