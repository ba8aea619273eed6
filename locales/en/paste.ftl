### Reading a pasted text.

paste_reading = Reading…
paste_goal = Goal
paste_gap_last = Gap last
paste_gap_first = Gap first
paste_which_size = These moves fit a { $size } at the smallest. Which size are they for?
paste_reader_failed = Only plain rows of numbers can be read just now. Check your connection, and try again.
paste_not_a_move = “{ $letter }” is not a move. A move is U, D, L or R, and may have a count after it.
paste_zero_moves = { $letter }0 moves nothing: a count starts at 1.
paste_too_many_moves = That is too many moves: the limit is 100,000.
paste_other_goal =
    This arrangement cannot be solved for this goal, but it can for the other. Research papers use the gap-first goal, 0 1 2 3 and so on. If that is the cause, change the goal above.
paste_unmarked_gap = Row { $row } is one square short, and nothing shows where its gap is. Write 0 there.
paste_shape = This board is { $width }×{ $height }, and the sizes are 3×3 to 6×6.
paste_other_size = This board is { $found }, but its size is given as { $stated }.
paste_off_the_board = These moves do not fit a { $size } board.
paste_several = There are { $count } boards here. Paste one at a time.
paste_bad_link = This link is cut short or damaged. Copy all of it again.
paste_link_too_large = This link holds too much: the limit is 2 MiB once it is unpacked.
paste_link_goal = A replay link always has the gap last. Change the goal above.
