### Quick match, and a solve that was sent to be raced.

quick = Quick match
quick_looking = Looking for rivals
quick_alone = You are the only one waiting at { $size }.
quick_waiting = { $players } waiting at { $size }.
quick_about_to_start = The race is about to start.
quick_race_computers = Race the computer instead
quick_stop = Stop looking

ghost = Challenge
ghost_own = Your challenge
ghost_challenges = { $name } challenges you
ghost_size_and_moves = { $size }, { moves }
ghost_practice_known = This solve was practice: its board was not freshly dealt.
ghost_practice_repeated = This solve was practice: it was not a first attempt.
ghost_practice_aided = This solve was practice: it was made with help.
ghost_practice_paused = This solve was practice: it was paused.
ghost_same_board = You get the same board, and { $name } sees how you did.
ghost_race = Race this solve
ghost_race_own = Race it yourself
ghost_sent_as = It goes out under the name { $name }.
ghost_show_link = Link and QR code
ghost_invite = Send it to a friend
ghost_invite_text = Can you beat my time at Tilerace?
ghost_tries = Who tried
ghost_no_tries = Nobody has tried yet. You can find this page again under “You”.
ghost_latest_tries = The latest { $shown } of { $tries }.
ghost_try =
    { $outcome ->
        [unrated] unrated
        [unfinished] did not finish
        [won] took first place
       *[lost] came second
    }
ghost_try_again = { ghost_try }, in practice
