### The replay and the review of a race or a game that is over. $who is "you" for the player’s own solve.

story_result = Result
story_play_on = Play on

replay = Replay
replay_done_in = ✓ { moves }
replay_route = Route
replay_in_slidysim = Open in slidysim
replay_pace =
    { $who ->
        [you] { replay_claimed_route } goes at your pace.
       *[other] { replay_claimed_route } goes at { $name }’s pace.
    }
replay_claimed_route =
    { $kind ->
        [fewest] The Fewest route
       *[par] The Par route
    }
replay_step_back = Step back
replay_step_on = Step on
replay_speed = Speed

review = Review
review_no_solver = The solver did not load.

chart_exact = Moves from done, exactly
chart_bound = Moves from done, at least
chart_start = Start
chart_measuring = Measuring every position…
chart_key = A dot marks lost moves. Tap one to see the position.
chart_key_with_lead = A dot marks lost moves, and the strip who led. Tap either.
# Above 4×4 the chart has only a lower bound, so its words claim no lead.
chart_key_bound = A dot marks moves that led back to where they began.
chart_key_bound_with_lead = A dot marks moves that led back to where they began. The strip shows whose line is lowest.

losses_no_move =
    { $who ->
        [you] You made no move.
       *[other] { $name } made no move.
    }
losses_none =
    { $who ->
        [you] You lost no moves.
       *[other] { $name } lost no moves.
    }
losses_some = A perfect route would save { moves }, most of all here:
losses_chip = Move { $nth }: { $change }
losses_none_bound = No move is proven to be lost.
losses_some_bound = { moves } only led back to where they began:

lead_kept =
    { $who ->
        [you] You were never passed.
       *[other] { $name } was never passed.
    }
lead_kept_bound =
    { $who ->
        [you] No line went below yours.
       *[other] No line went below { $name }’s.
    }
lead_changes_bound = Where another line went lowest:
lead_changes =
    { $changes ->
        [1] The lead changed once:
       *[other] The lead changed { $changes } times:
    }
lead_last_changes = The lead changed { $changes } times. The last ones:
lead_chip = { $time }: { $name }
lead_note = Each opens the last slip of the player who was passed.

## One position of the review. $more counts the wrong moves that followed the first.

moment = The chosen position
moment_move =
    { $who ->
        [you] Your move { $nth }, at { $time }
       *[other] { $name }’s move { $nth }, at { $time }
    }
moment_end =
    { $who ->
        [you] Where you ended
       *[other] Where { $name } ended
    }
moment_distance = { $distance } from done.
moment_bound = At least { $distance } from done.
moment_slid = Slid tile { tile_and_way }.
moment_lost =
    { $more ->
        [0] Slid tile { tile_and_way }, which lost { moves }.
       *[other] Slid tile { tile_and_way } and { $more } more the wrong way, which lost { moves }.
    }
moment_looking = Looking for a better move…
moment_better = Better: slide tile { tile_and_way }.
moment_detour = Slid tile { tile_and_way }, and was back here after { moves }.
moment_copy = Copy:

splits = Splits
splits_done = Done
splits_note = A split is when the rows down to that one were first in order.
