### The Help page.

help = Help
help_heading = How to play

help_puzzle = The puzzle
help_puzzle_rules = Put the tiles in reading order, with the gap last. Tap any tile in the gap’s row or column, and it slides, with all the tiles between.
help_puzzle_done = Done
help_puzzle_controls = You can also swipe, or move the gap with the arrow keys or W, A, S and D. Nothing is undone: going back costs moves too.

help_race = A race
help_race_start = Press “Race your friends” and send the link. When all are ready, everybody gets the same board at the same instant. Ordinary lag costs you nothing.
help_race_track = On the track, a token moves on for each tile that is home with all those above it and to its left. That shows progress, not who will win.
help_race_end = Once a person finishes, the others have a set time left. A computer’s finish starts no such clock. The race also ends at its time limit, or when every person has finished or given up.
help_race_places = Finishers are placed by time, and the rest by how far from done they stopped. Fewer moves breaks a tie.

help_group = A group
help_group_leading = For a class or a room, press “{ home_host }” and show that screen. People scan the code and are in. Only you start a round, and you can download the results. The same link works next week.
help_group_series = In a series, each round gives you one point, and one more for each player you beat. Making no move scores nothing. Level totals go by more wins.

help_tidy = Tidy is not the same as near
help_tidy_why = We count the moves that a board still needs, not its tiles at home. So the messy board here places higher.
help_tidy_caption =
    { $tiles ->
        [one] { $tiles } tile at home, { moves } from done
       *[other] { $tiles } tiles at home, { moves } from done
    }

help_limit_rule = A finish that averages over the speed limit, usually { $limit } moves a second, is unrated and takes no place. The fastest people stay under it.
help_limit_trust = That is our only check for cheating. A program slowed to human speed gets past it, and our own solver answers any board typed into it. Race people that you trust.

help_method = How to solve it
help_method_lesson = Take the course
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
word_board_meaning = The position that a race starts from. Each player has a copy.
word_solve = Solve
word_solve_meaning = One player’s moves on one board, with their times.
word_distance = How far from done
word_distance_meaning = The moves that a position is proven to need still.
word_fewest = Fewest
word_fewest_meaning = How long the shortest route is. It is proven, and shown in green.
word_par = Par
word_par_meaning = How long our best route is, on boards too large to prove. You might beat it.
word_unrated = Unrated
word_unrated_meaning = A finish over the speed limit.
word_seed = Seed
word_seed_meaning = The random number that picks a board.

help_languages = Languages
help_languages_made = The translations are model-made, and may have mistakes. To correct one, send the wrong words and the right ones to whoever runs this server, or change them in the game’s source code, in this folder:
