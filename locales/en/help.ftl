### The Help page.

help = Help
help_heading = How to play

help_puzzle = The puzzle
help_puzzle_rules = Put the tiles in reading order, with the gap last. Tap any tile in the gap’s row or column, and it slides toward the gap with all the tiles between. An arrow key moves the gap. Nothing is undone: going back costs moves like any other.
help_puzzle_done = Done
help_puzzle_controls = You can also drag the gap along, or swipe from any tile that a tap would not move. W, A, S and D work like the arrows, and Space deals the next board when you play alone. Settings has more.

help_race = A race
help_race_start = Press Race a friend and send the link, or show its QR code or short code. When every seat is ready, all get the same board at the same instant. Your time is measured on your own device, so ordinary lag costs you nothing.
help_race_end = The race ends when everybody has finished or given up, at the time limit, or when the wait runs out. The first finish starts the wait.
help_race_places = Finishers are placed by time, and the rest by how far from done they stopped. If those are equal, fewer moves goes first; if they are equal too, the place is shared.

help_tidy = Tidy is not the same as near
help_tidy_why = We count the moves that a board still needs, never its tiles at home. The tidy board here must be broken up before its last row can be mended. The messy one needs one sweep, so it places higher.
help_tidy_caption =
    { $tiles ->
        [one] { $tiles } tile at home, { moves } from done
       *[other] { $tiles } tiles at home, { moves } from done
    }

help_limit = The speed limit
help_limit_rule = A finish that averages over the speed limit, usually { $limit } moves a second, is unrated. It takes no place, and the other seats are placed among themselves. The fastest people stay under it.
help_limit_trust = That is our only check for cheating. A program slowed to human speed gets past it, and our own solver will answer any board that is typed into it. Race people that you trust.

help_method = How to solve it
help_method_lesson = Take the two-minute lesson
help_method_rows = Work from the top, a row at a time. Bring the first tiles of the row home one by one.
help_method_pair = The last two of a row go in as a pair. Park the 3 in the corner and the 4 below it, then turn them in together. Once a row is finished, leave it alone.
help_method_columns = Do the last two rows by columns, from the left: turn in 13 and 9 as a pair, then 14 and 10. The three tiles that are left just go round.
help_method_runs = Tap the far tile to slide a whole run. That saves time, but not moves.
help_demo_count =
    { $taps ->
        [one] { $taps } tap, { moves }
       *[other] { $taps } taps, { moves }
    }

help_words = Words
word_gap = Gap
word_gap_meaning = The square with no tile on it.
word_move = Move
word_move_meaning = One tile going one square. Every count is in moves.
word_run = Run
word_run_meaning = The tiles that slide together on one tap, at a move each.
word_route = Route
word_route_meaning = Moves, one after another.
word_board = Board
word_board_meaning = The position that a race starts from. Each seat has a copy.
word_seat = Seat
word_seat_meaning = Your part in one race.
word_distance = How far from done
word_distance_meaning = The moves that a position is proven to need still.
word_fewest = Fewest
word_fewest_meaning = How long the shortest route is. It is proven, and shown in green.
word_par = Par
word_par_meaning = How long our best route is, on boards too large to prove. You might beat it.
word_unrated = Unrated
word_unrated_meaning = A seat whose finish was over the speed limit.
word_pacer = Pacer
word_pacer_meaning = A computer in a seat. It solves as people do, at one of five levels.
word_ghost = Ghost
word_ghost_meaning = Somebody’s finished solve, replayed in a seat for you to race.
word_friendly = Friendly
word_friendly_meaning = A race that leaves ratings as they are.
