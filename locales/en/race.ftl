### A race, from its countdown to its last move.

race = Race
race_go = Go!
race_put_in_order = Put the tiles in order.
race_has_head_start = You have a head start of { $duration }.
race_gives_head_start = You are giving a head start of { $duration }.
race_daily_counts = Today’s board. This attempt counts.
race_daily_practice = Today’s board, for practice.
race_from_first_move = Both clocks start with your first move.
race_has_rows =
    { $rows ->
        [1] { $name } has the first row.
        [2] { $name } has two rows.
       *[other] { $name } has { $rows } rows.
    }
race_has_finished = { $name } has finished.
# It stands beside a place that may yet change.
race_so_far = so far
race_done_spoken = Done in { $time }.
race_place_spoken = Done in { $time }: { $place } so far.
race_seconds_left =
    { $seconds ->
        [one] { $seconds } second left.
       *[other] { $seconds } seconds left.
    }
race_gave_up = You gave up.
race_time_left = { $time } left
race_others_have = The others have { $time }
race_finish_sending = Sending your finish…
race_finish_unsent = Done, but not sent yet. Your finish counts only if it arrives in time.
race_placing = Working out the places…
race_settling = Time! Working out the places…
race_settling_offline = Time! Your moves are kept until the server is back.
race_give_up = Give up
race_give_up_warning = You will be placed on the board as it stands.
race_give_up_agree = Really give up?
race_leave = Leave

track = Track
track_settled = { $settled } of { $tiles } tiles settled
track_away = away
track_more = and { $players } more

rivals = Rivals
rivals_boards = Boards
rivals_show = Show rivals
rivals_hide = Hide rivals
# The words in brackets are for a screen reader alone.
rivals_more =
    { $rivals ->
        [one] +{ $rivals }[ more rival]
       *[other] +{ $rivals }[ more rivals]
    }
rival_away = { $moves }, away

watching = Watching
watching_seat_offered = You can play in the rematch.
watching_next_round = You are in the next round.
watching_seat_if_free = You can play when there is room.
watching_find_another = Find another race

connection_connecting = Connecting…
connection_slow = Slow link
connection_reconnecting = Reconnecting…
other_tab = Open in another tab
other_tab_cause = Your race has moved to the newer tab.
other_tab_take_back = Play here

# A recorded solve that is raced by a player of the same name.
name_earlier_solve = { $name } (earlier)
