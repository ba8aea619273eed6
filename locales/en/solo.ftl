### Playing alone.

solo_new = New
solo_restart = Restart
solo_hint = Hint
solo_show = Show me
solo_stop = Stop
solo_share_text = Can you solve this board?
solo_new_board = A new board.
solo_clock_waits = The clock starts with your first move.
solo_working = Working…
solo_no_solver = No solver
solo_no_solver_cause = The solver did not load. You can play without it.
solo_par_beaten = { figure }, yours { $own }
solo_slide = Slide { tile_and_way }.
solo_showing = Showing move { $nth } of { $moves }.
solo_looking = Looking for a route…

practice_known = Practice: this board was not freshly dealt.
practice_repeated = Practice: only the first attempt counts.
practice_aided = Practice: a game with help does not count.
practice_paused = Practice: a paused game does not count.

verdict_spoken = Done in { $time } seconds and { moves }.
verdict_perfect = Perfect! No route is shorter.
verdict_over_fewest = { moves } over Fewest
verdict_matched_par = You matched Par!
verdict_over_par = { moves } over Par
verdict_beat_par = You beat Par by { $moves }!
verdict_pace = { $pace } moves a second.
verdict_best = Your best time, by { $margin }!
verdict_average = Average of 5: { $average }

paste = Paste a board
paste_how = From 3×3 to 6×6. Put each row on a line or between slashes, and 0 or _ for the gap. A table, a scramble, a solution or a link will do too.
paste_play = Play it
paste_too_long = That is too long for a board: the limit is 10,000 characters.

statistics = All figures
statistics_none = Nothing yet at this size and shuffle.
statistics_latest = Latest
statistics_best = Best
statistics_average = Average of { $count }
statistics_finished = Finished
statistics_finished_of = { $finished } of { $attempts }
statistics_least_moves = Least moves
statistics_pace = Moves a second
statistics_over_fewest = Moves over Fewest
statistics_over_par = Moves over Par
statistics_chart = Times of the last { $attempts } attempts, from { $least } to { $most }
statistics_chart_key = Each dot is a time, oldest first. The line is the average of 5.
statistics_export = Export as CSV
statistics_note = Only a first attempt at a freshly dealt board counts. If you drop it, pause it or take help, it counts as not finished (DNF). An average leaves out the best and the worst 5%.
