### What "Check this race" can find wrong with a record. $seat is a seat's number and name.

fault_version = This release reads records of version { $version } only.
fault_size = The board is not a { $size }.
fault_commitment = The seed, size and shuffle do not give the lobby's hash.
fault_dealer = This release has no dealer { $dealer }.
fault_board = The seed does not deal this board.
fault_kind_word =
    { $kind ->
        [fewest] Fewest
       *[par] Par
    }
fault_claim_kind = A { $size } board has no { fault_kind_word }.
fault_claim_moves = { fault_kind_word } is given as { $given }, but its route has { moves }.
fault_claim_route = { fault_kind_word }'s route does not solve the board.
fault_no_seats = It has no seats.
fault_seat_twice = Seat { $seat } is there twice.
fault_moves = Seat { $seat } is given { moves }, but its route has { $found }.
fault_time_count =
    { $times ->
        [one] Seat { $seat } has { moves } and { $times } time.
       *[other] Seat { $seat } has { moves } and { $times } times.
    }
fault_times_backwards = The times of seat { $seat } go backwards.
fault_before_start = Seat { $seat } moved before its start.
fault_after_finish = Move { $nth } of seat { $seat } comes after its finish.
fault_illegal_move = Move { $nth } of seat { $seat } cannot be made.
fault_position = The moves of seat { $seat } do not lead to its position.
fault_finish_missing = Seat { $seat } solved the board, but has no finish.
fault_false_finish = Seat { $seat } has a finish, but its moves do not solve the board.
fault_finished_and_gave_up = Seat { $seat } both finished and gave up.
fault_time = The time of seat { $seat } is given as { $given } ms, but its last move and any charge come to { $found }.
fault_should_be_unrated = Seat { $seat } broke the speed limit, but is not unrated.
fault_should_be_rated = Seat { $seat } is unrated, but kept to the speed limit.
fault_bound_too_low = The distance of seat { $seat } is given as { $given }, which is less than any search proves.
fault_not_level = The distance of seat { $seat } is not level with a bound below it.
fault_distance = The distance of seat { $seat } is given as { $given }, but is { $found }.
fault_place = Seat { $seat } is given place { $given }, but the times, distances and moves give it place { $found }.
fault_place_missing = Seat { $seat } is given no place, but the times, distances and moves give it place { $found }.
fault_place_extra = Seat { $seat } is given place { $given }, but the times, distances and moves give it no place.
fault_order = The seats are not in order of place.
fault_wait = The wait did not begin with the first finish.
fault_deadline = The time of seat { $seat } is past the deadline, { $deadline } ms.
fault_ending = Its ending does not follow from the seats' times.
fault_fewest_disproved = Fewest is given as { $given }, but the shortest route has { moves }.
fault_distance_disproved = The distance of seat { $seat } is given as { $given }, but the shortest route has { moves }.
