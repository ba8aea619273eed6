### A player’s own page.

profile_offline = Your ratings and your other settings need a connection. Still trying…
profile_private = Only you can see this page.
profile_tag = The operator of this server knows you by the tag { $tag }.
profile_change_token = Change token
profile_rating = { $size } rating { $rating }
profile_rated_races =
    { $races ->
        [one] { $races } rated race
       *[other] { $races } rated races
    }
profile_rating_to_come = Your { $size } rating shows after five races
profile_rating_so_far = So far it is { $rating }, and may move a long way.
profile_rating_chart = Between { $least } and { $most } over the latest races
profile_rating_range = Lowest { $least }, highest { $most }
profile_bests = Best in races
profile_ghosts = Your challenges
profile_tries =
    { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
profile_mode =
    { $mode ->
        [computer] { $size } against the computer
        [quick] { $size } quick match
        [challenge] { $size } challenge
        [daily] { $size } daily board
       *[friends] { $size } with friends
    }
profile_place = { $place } of { $of }
profile_practice = Practice
profile_unrated = Unrated
profile_unfinished = Not finished
profile_unranked = Not ranked

public_name = Public name
public_name_shown = The leaderboards call you { $name }.
public_name_barred = The operator of this server has taken you off the leaderboards.
public_name_hidden = The operator of this server has hidden the name that you typed.
public_name_advice = Anybody can see the leaderboards, and watch or race a best time that you set. Do not use your full name.
public_name_prompt = A name
public_name_publish = Show in public
public_name_withdraw = Go back to a generated name

data = Your data
data_note = Deleting removes your ratings, times, solves and name from the server, and your solves from this device. Past races will call you “a former player”.
data_download = Download
data_delete = Delete my data
data_delete_warning = Your ratings, times and solves cannot be brought back.
data_delete_agree = Delete for good?
data_deleted = Your data is deleted.

## Carrying a player to another device.

carry_offer = Use on another device
carry_offer_note = There is no sign-up: this browser is you. A code makes another device, or the installed app, you too.
carry_get_code = Get a code
carry_have_code = I have a code
carry_code_advice = Scan this on the other device, or type the code on its home page. It works once, for { $minutes } minutes. Whoever has it becomes you, so show it to nobody.
carry = Be you on this device
carry_how = Use the code from You on your other device. Your ratings and races come with it.
carry_has_races = This device has races of its own.
carry_has_ghosts = This device has sent challenges to friends.
carry_has_public_name = This device has a public name of its own.
carry_has_recovery = This device has a recovery link of its own.
carry_has_solves = The solves on this device become that player’s, on the server too if it keeps theirs. If they are not yours, delete them in You first.
carry_warning = Another player’s code leaves that behind. To keep this player too, first use it on another device or [download its data].
carry_own_code = This device is already the player of that code. Use it on your other device.
carry_code = Your code
carry_use = Use code
