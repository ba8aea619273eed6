### What "Check this race" can find wrong with a record. $seat is a player’s number and name.

fault_version = This release reads records of version { $version } only.
fault_size = The board is not a { $size }.
fault_commitment = The seed, size and shuffle do not give the lobby’s hash.
fault_dealer = This release has no dealer { $dealer }.
fault_board = The seed does not deal this board.
fault_kind_word =
    { $kind ->
        [fewest] Fewest
       *[par] Par
    }
fault_claim_kind = A { $size } board has no { fault_kind_word }.
fault_claim_moves = { fault_kind_word } is given as { $given }, but its route has { moves }.
fault_claim_route = { fault_kind_word }’s route does not solve the board.
fault_no_seats = It has no players.
fault_seat_twice = Player { $seat } is there twice.
fault_moves = Player { $seat } is given { moves }, but their route has { $found }.
fault_time_count =
    { $times ->
        [one] Player { $seat } has { moves } and { $times } time.
       *[other] Player { $seat } has { moves } and { $times } times.
    }
fault_times_backwards = The times of player { $seat } go backwards.
fault_before_start = Player { $seat } moved before their start.
fault_after_finish = Move { $nth } of player { $seat } comes after their finish.
fault_illegal_move = Move { $nth } of player { $seat } cannot be made.
fault_position = The moves of player { $seat } do not lead to their position.
fault_finish_missing = Player { $seat } solved the board, but has no finish.
fault_false_finish = Player { $seat } has a finish, but their moves do not solve the board.
fault_finished_and_gave_up = Player { $seat } both finished and gave up.
fault_time = The time of player { $seat } is given as { $given } ms, but their last move and any charge come to { $found }.
fault_should_be_unrated = Player { $seat } broke the speed limit, but is not unrated.
fault_should_be_rated = Player { $seat } is unrated, but kept to the speed limit.
fault_bound_too_low = The distance of player { $seat } is given as { $given }, which is less than any search proves.
fault_not_level = The distance of player { $seat } is not level with a bound below it.
fault_distance = The distance of player { $seat } is given as { $given }, but is { $found }.
fault_place = Player { $seat } is given place { $given }, but the times, distances and moves give them place { $found }.
fault_place_missing = Player { $seat } is given no place, but the times, distances and moves give them place { $found }.
fault_place_extra = Player { $seat } is given place { $given }, but the times, distances and moves give them no place.
fault_order = The players are not in order of place.
fault_wait = The wait did not begin with the first finish.
fault_deadline = The time of player { $seat } is past the deadline, { $deadline } ms.
fault_ending = Its ending does not follow from the players’ times.
fault_fewest_disproved = Fewest is given as { $given }, but the shortest route has { moves }.
fault_distance_disproved = The distance of player { $seat } is given as { $given }, but the shortest route has { moves }.
