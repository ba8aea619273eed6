### The leaderboards, and a player's own page.

leaderboard = Leaderboard
leaderboard_offline = The leaderboard needs a connection. Still trying…
leaderboard_by = By
leaderboard_rating = Rating
leaderboard_best_time = Best time
leaderboard_when = When
leaderboard_today = Today
leaderboard_week = This week
leaderboard_all = All time
leaderboard_empty = Nobody is on this leaderboard yet. Race a friend to be the first.
leaderboard_needs_time = Finish a race to get on this leaderboard.
leaderboard_needs_rating = Race a friend to get on this leaderboard.
leaderboard_note = A rating is what your places prove of your skill, less three times the doubt. It is one for each size, and a ? marks it as provisional until your fifth race. Days and weeks turn at midnight UTC. You appear under a generated name unless you choose one in your [profile].
leaderboard_limit = The speed limit, usually { $limit } moves a second, keeps an instant finish by a program off the leaderboards. It cannot stop a solver that is slowed to human speed, or somebody racing themselves, so take the top with a pinch of salt.
ranking_rank = Rank
ranking_player = Player
ranking_own_tag = { $tag } · you

profile = Profile
profile_offline = Your profile needs a connection. Still trying…
profile_private = Only you can see this page. Your tag is { $tag }.
profile_empty = No races yet. Your ratings, best times and races will show here.
profile_rating = { $size } rating { $rating }
profile_rated_races =
    { $races ->
        [one] { $races } rated race
       *[other] { $races } rated races
    }
profile_rated_races_provisional = { profile_rated_races }, provisional
profile_rating_chart = Between { $least } and { $most } over the latest races
profile_rating_range = Lowest { $least }, highest { $most }
profile_bests = Best times
profile_ghosts = Runs that you sent
profile_tries =
    { $tries ->
        [one] { $tries } try
       *[other] { $tries } tries
    }
profile_races = Races
profile_race_placed = { $size }, place { $place } of { $seats }
profile_race_unrated = { $size }, unrated
profile_earlier = Earlier races

public_name = Public name
public_name_shown = The leaderboards call you { $name }.
public_name_barred = The operator of this server has taken you off the leaderboards.
public_name_hidden = The operator of this server has hidden the name that you typed.
public_name_advice = Anybody can see the leaderboards, so do not use your full name.
public_name_prompt = A name
public_name_publish = Show in public
public_name_withdraw = Go back to a generated name

data = Your data
data_note = Deleting removes your ratings, times and name from the server, and your statistics from this device. Your old seats will read “a former player”. It cannot be undone.
data_download = Download
data_delete = Delete my data
data_delete_warning = Your ratings, times and statistics cannot be brought back.
data_delete_agree = Delete for good?
data_deleted = Your data is deleted.

## Carrying a player to another device.

carry_offer = Another device
carry_offer_note = There is no sign-up: this browser is you. A code lets another device, or the installed app, be you too.
carry_get_code = Get a code
carry_have_code = I have a code
carry_code_advice = Scan this on the other device, or type the code on its home page. It works once, for { $minutes } minutes. Whoever has it becomes you, so show it to nobody.
carry = Be you on this device
carry_offline = A code needs a connection. Still trying…
carry_how = Use the code from Profile on your other device. Your ratings and races come with it.
carry_has_races = This device has races of its own.
carry_has_ghosts = This device has sent runs for friends to race.
carry_has_public_name = This device has a public name of its own.
carry_warning = Another player’s code leaves that behind. To keep this player too, first carry it elsewhere or download its data from the [profile].
carry_own_code = This device is already the player of that code. Use it on your other device.
carry_code = Your code
carry_use = Use code
