### A table, its series, and leading one.

table_closed = This group is closed
table_closed_cause = Its host has deleted it.
table_removed = You are out of this group
table_removed_cause = The host has removed you. If they let you back in, this page will change.
table_next_is_open = This group’s next race is open.
table_has_gone_on = This group has raced again since.
table_host_goes_on = Stay here for the next round.
table_join_next = Join the group

## A series.

series = Rounds, for points
series_length =
    { $rounds ->
        [0] Single races
       *[other] { $rounds } rounds
    }
series_round = Round { $round } of { $rounds }
# $settings is such as “3×3 · 2 min”, and $round is “Round 2 of 5”.
series_summary = { $settings } · { $round }
series_after = Points · { $round }
series_standings = Standings
series_this_round = This round
series_all = All standings
series_next_round = Next round
series_new = New series
series_points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
series_own = You are { $place } of { $players }, with { series_points }.
series_up = up { $places }
series_down = down { $places }
series_you_win = You win the series!
series_wins = { $name } wins the series!
series_you_share = You share the series!
series_shared = The series is shared!

## A long list of people.

people = People
people_search = Find a name
people_nobody = Nobody
people_extent = { $first }–{ $last } of { $total }
people_earlier = Previous
people_later = Next
people_from_done = { $distance } from done

## Leading.

lead_count_in =
    { $players ->
        [0] Scan to join
        [one] { $players } is in
       *[other] { $players } are in
    }
lead_you_are_in = You are in!
lead_needs_players = Show this screen to your group. Nobody can start but you.
lead_host_starts = The host starts the race.
lead_lock = Lock
lead_unlock = Unlock
lead_start = Start
lead_start_round = Start round { $round }
lead_play = Play too
lead_count_done = { $done } of { $players } done
# It stands over the board of whoever looks like finishing next.
lead_featured = Next home: { $name }
lead_join_next = Join the next round:
lead_end_now = End now
lead_end_warning = Everybody will be placed on their board as it stands.
lead_end_agree = End the race
lead_name = Name
lead_remove = Remove
lead_remove_warning = { $name } will be out of this group, and their name off every screen.
lead_readmit = Let back in
lead_hand_on = Make host
lead_hand_on_warning = { $name } will lead this group in your place.
lead_sheet = Download results
lead_clear = Clear the score
lead_clear_warning = All points, wins and downloadable results will be gone.
lead_delete = Delete this group
lead_delete_warning = Its link, its people and its score will be gone for good.
