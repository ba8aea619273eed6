### The guided solve. $first and $second are the two tiles of a pair.

lesson = Lesson
lesson_tap = Tap the { $tile }.
lesson_strayed = No harm done.
lesson_onward = Race the computer

lesson_run = Slide a run
lesson_run_how = Tap the marked tile. It slides into the gap’s line with every tile between: that is a run.
lesson_home = Start at the top
lesson_home_how = Work a row at a time. Bring the { $tile } home to the corner, by leading the gap round it.
lesson_park_row = The last two are a pair
lesson_park_row_how = They cannot go in one by one. Park the { $first } in the corner, where the { $second } belongs.
lesson_park_column = Then go by columns
lesson_park_column_how = Leave the top row alone. The { $second } and { $first } are a pair too: park the { $first } where the { $second } belongs.
lesson_follow = Line them up
lesson_follow_row_how = Leave the { $first } there, and bring the { $second } below it.
lesson_follow_column_how = Leave the { $first } there, and bring the { $second } beside it.
lesson_turn = Turn them in
lesson_turn_how = Bring the gap to the { $first }’s home. The { $first } slides in, and the { $second } follows.
lesson_untangle = The long way round
lesson_untangle_how = The { $second } is shut in behind the { $first }. Follow the marks to work it free.
lesson_round = Three to go
lesson_round_how = The last three tiles just go round until they are home.
lesson_done = You solved it!
lesson_done_how = Every size goes the same way: rows from the top, then the last two by columns.
