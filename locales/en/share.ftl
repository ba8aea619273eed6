### Sharing a solve.

share = Share
share_send = Send to a friend
share_copy = Copy text and link
share_save = Save picture
share_tries = See who tries
share_retry = Try again
share_making_link = Making your link…
share_board_only = You have no connection, so this link opens the board without your solve.
share_copied = Copied. Paste it to a friend.
share_cannot_copy = This browser will not copy. Select the text above, and copy that.
share_saving = Saving the picture. If nothing comes, take a screenshot of it.
share_no_picture = This browser will not draw the picture.

## The text that is sent. The link follows it.

share_won = I won a { $size } Tilerace in { $time }.
share_solved = I solved a { $size } Tilerace board in { $time }.
share_was_practice = It was practice.
share_dare = Can you beat my time?
share_unfinished = I did not finish this { $size } Tilerace board. Can you?
share_daily = Tilerace daily { $size }, { $date }
share_daily_time = { $time } in { moves }
share_daily_unfinished = I did not finish it. Can you?
share_streak =
    { $days ->
        [one] 🔥 { $days } day in a row
       *[other] 🔥 { $days } days in a row
    }

## The picture. A line that is too long is set smaller.

card_won = { $name } won
card_placed = { $name } came { $place }
card_solved = { $name } solved it
card_tried = { $name } had a go
card_i_solved = I solved it
card_i_tried = I had a go
card_short = { $moves } from done
card_lead = { $margin } ahead of { $name }, in a race of { $players }
card_players = In a race of { $players }
card_practice = In practice
card_try = Try this board
card_play_daily = Play the daily board
# What a screen reader says of the picture.
card_description = A picture that says: { $headline }, { $result }
