### A race before its countdown.

race_offline = A race needs a connection. Still trying…
lobby = Lobby
lobby_dealing = Dealing the board…
lobby_seats = Seats
lobby_watchers = Watching: { $names }
lobby_sealed = Board sealed: { $start }
lobby_sealed_hash = Its seed is revealed at the end, and must match this SHA-256: { $hash }
lobby_locked = The table is locked.
lobby_generated_names = Everybody has a generated name.
lobby_head_start = With a head start, this race is a friendly.
lobby_needs_pacer = Add a pacer: a race needs a rival.
lobby_needs_rival = Send the link: a race needs a rival.
lobby_others_ready = Everybody else is ready.
lobby_count_ready = { $ready } of { $seats } ready
lobby_sit = Take a seat
lobby_ready = Ready
lobby_undo_ready = Undo ready
lobby_watch = Watch
lobby_start = Start now
lobby_remove = Remove { $name }
lobby_remove_warning = { $name } will lose their seat.
lobby_remove_agree = Remove?


## The invitation.

invite = Invite friends
invite_enlarge = Enlarge the QR code
invite_share = Share link
invite_copy = Copy link
invite_to_race = Race me at Tilerace!
invite_this_network = This link works on this network only: friends need the same Wi-Fi.
invite_this_device = This link works on this device only: the server is not open to a network.

## A seat's state, and the marks beside its name.

seat_watching = Watching
seat_ready = Ready
seat_away = Away
seat_not_ready = Not ready
mark_you = you
mark_host = host
mark_practice = practice
mark_pacer = { level_word } pacer
mark_wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
mark_head_start = { $duration } head start

## Why somebody has no seat.

watching_chose = You are watching this race.
watching_came_late = The race had started, so you are watching.
watching_table_full = The table was full, so you are watching.
watching_locked = The table was locked, so you are watching.
watching_absent = You were away, so you are watching.
watching_removed = The host freed your seat, so you are watching.
watching_not_ready = The race started before you were ready, so you are watching.

## The race's settings, and what else the host can do.

lobby_settings = Settings
lobby_shuffle_name =
    { $shuffle ->
        [quick] Quick (shorter)
       *[full] Full
    }
lobby_time_limit = Time limit
lobby_wait = Wait after first finish
lobby_wait_for_everyone = For everyone
hosting = Pacers and more
hosting_level = The pacer’s level
hosting_level_and_time = { level_word }, about { $time }
hosting_add_pacer = Add a pacer
hosting_lock = Lock the table
hosting_generate_names = Generated names only
hosting_head_starts = A seat with a head start sees the board first. That makes the race a friendly.
hosting_head_start_for = Head start for { $name }
hosting_no_head_start = None
