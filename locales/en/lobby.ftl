### A race before its countdown.

lobby = Lobby
lobby_dealing = Dealing the board…
lobby_own = Your race
lobby_invited = { $name } invites you to a race
lobby_players = Players
lobby_joined = { $name } has joined.
lobby_watchers = Watching: { $names }
# It ends the list of those who watch.
lobby_other_watchers = { $watchers } more
lobby_locked = Nobody new can join.
lobby_generated_names = Everybody has a generated name.
lobby_head_start = No ratings, since there is a head start.
lobby_needs_pacer = Add a computer to race.
lobby_needs_rival = Invite a friend, or add a computer.
lobby_others_ready = Everybody else is ready.
lobby_count_ready = { $ready } of { $seats } ready
lobby_sit = Join the race
lobby_ready = Ready
lobby_undo_ready = Undo ready
lobby_start = Start now
lobby_change_token = Change your token
lobby_preferences = Sound and controls

## The invitation.

invite = Invite friends
invite_enlarge = Enlarge the QR code
invite_code = Scan, or enter the code
invite_share = Share link
invite_to_race = Race me at Tilerace!
invite_this_network = This link works on this network only: friends need the same Wi-Fi.
invite_this_device = This link works on this device only: the server is not open to a network.

## A seat's state, and the marks beside its name.

seat_ready = Ready
seat_away = Away
seat_not_ready = Not ready
mark_you = you
mark_host = host
mark_removed = removed
mark_practice = practice
mark_wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
mark_head_start = { $duration } head start

## Why somebody has no seat.

watching_chose = You are watching this race.
watching_came_late = The race had started, so you are watching.
watching_table_full = The race was full, so you are watching.
watching_in_line = You are { $place } in line to play.
watching_locked = The race was locked, so you are watching.
watching_absent = You were away, so you are watching.
watching_removed = The host took you out of the race, so you are watching.
watching_not_ready = The race started before you were ready, so you are watching.

## The race's settings, and what else the host can do.

# It stands beside a picture of the finished board.
lobby_goal = First to this order wins
lobby_summary =
    { $shuffle ->
        [quick] { $size } { shuffle_word } · { $limit }
       *[full] { $size } · { $limit }
    }
lobby_change = Change
lobby_more = More
lobby_settings = This race
lobby_shuffle_meaning = An Easy shuffle mixes the board lightly, so the race is shorter.
lobby_time_limit = Time limit
lobby_wait = Time for the others to finish
lobby_wait_for_everyone = All they need
lobby_watch = Just watch
lobby_sealed_hash = The board is chosen before the race, and sealed. Its seed is shown at the end, and must match this SHA-256: { $hash }
lobby_remove = Remove { $name }
lobby_remove_warning = { $name } will be taken out of this race.
lobby_remove_agree = Remove?
hosting_computer = Computer
hosting_add_computer = Add a computer
# How long a computer takes to finish, such as 0:45.
hosting_about = about { $time }
hosting_your_pace = your pace
hosting_lock = Let nobody new join
hosting_generate_names = Generated names only
hosting_head_starts = A head start shows a player the board early. The race then has no ratings.
hosting_head_start_for = Head start for { $name }
hosting_no_head_start = No head start
