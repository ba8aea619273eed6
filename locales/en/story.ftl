### The replay and the review of a race or a game that is over.

story_offline = A race’s story needs a connection. Still trying…
story_result = Result
story_play_on = Play on

replay = Replay
replay_boards = Boards
replay_done_in = Done in { moves }
replay_route = Route
replay_in_slidysim = Open in slidysim
replay_copy_note = Board and Route copy as text.
replay_your_pace =
    { $kind ->
        [fewest] The Fewest route goes at your pace.
       *[par] The Par route goes at your pace.
    }
replay_first_seats_pace =
    { $kind ->
        [fewest] The Fewest route goes at the first seat’s pace.
       *[par] The Par route goes at the first seat’s pace.
    }
replay_step_back = Step back
replay_step_on = Step on
replay_speed = Speed

review = Review
review_seats = Seats
review_no_solver = The solver did not load.

chart_exact = Moves from done, exactly
chart_bound = Moves from done: a lower bound
chart_start = Start
chart_measuring = Measuring every position…
chart_key = A dot marks lost moves. Tap one to see the position.
chart_key_with_lead = A dot marks lost moves, and the strip who led. Tap either.

losses_no_move = { $name } made no move.
losses_none = { $name } lost no moves.
losses_none_bound = { $name } never raised the bound.
losses_some = { $name } lost { moves }. The worst places:
losses_some_bound = Where { $name } raised the bound most:
losses_chip = Move { $nth }: { $change }

lead_kept = { $name } was never passed.
lead_changes =
    { $changes ->
        [1] The lead changed once:
       *[other] The lead changed { $changes } times:
    }
lead_last_changes = The lead changed { $changes } times. The last ones:
lead_chip = { $time }: { $name }
lead_note = Each opens the last slip of the seat that was passed.

## One position of the review. $more counts the wrong moves that followed the first.

moment = The chosen position
moment_move = { $name }, move { $nth } at { $time }
moment_end = { $name }, at the end
moment_distance = { $distance } from done.
moment_bound = At least { $distance } from done.
moment_slid = Slid tile { tile_and_way }.
moment_lost =
    { $more ->
        [0] Slid tile { tile_and_way }, which lost { moves }.
       *[other] Slid tile { tile_and_way } and { $more } more the wrong way, which lost { moves }.
    }
moment_raised =
    { $more ->
        [0] Slid tile { tile_and_way }, which raised the bound by { $by }.
       *[other] Slid tile { tile_and_way } and { $more } more the wrong way, which raised the bound by { $by }.
    }
moment_looking = Looking for a better move…
moment_same_way = Our best route from here ({ figure }) starts the same way.
moment_better = Better: slide tile { tile_and_way }.
moment_best_route = Our best route from here ({ figure }) slides tile { tile_and_way }.
moment_copy = Copy:

splits = Splits
splits_row = Row { $row }
splits_done = Done
splits_note = A split is when the rows down to that one were first in order.
