### The Ranks tab: the leaderboards, the solve behind a best time, and dates.

ranks_times = Times
ranks_ratings = Ratings
ranks_dailies = Dailies

leaderboard_times = Best times
leaderboard_when = When
leaderboard_today = Today
leaderboard_week = This week
leaderboard_all = All time
leaderboard_shuffle = { shuffle_name } shuffle
leaderboard_empty = Nobody is here yet.
leaderboard_no_time = You have no { $size } { shuffle_word } time from a rated race. Dailies, challenges and races against the computer do not count.
leaderboard_no_rating = You have had no rated { $size } { shuffle_word } race. That takes another person to race.
leaderboard_no_time_lately =
    { $period ->
        [today] You have a time under All time, but none today.
       *[week] You have a time under All time, but none this week.
    }
leaderboard_no_race_lately =
    { $period ->
        [today] You are listed under All time, but have had no such race today.
       *[week] You are listed under All time, but have had no such race this week.
    }
leaderboard_times_caution = Nothing stops a solver that is slowed to human speed, so judge a time by its moves.
leaderboard_ratings_caution = A rating shows from its fifth race. Nothing stops a solver that is slowed to human speed.
leaderboard_about = How this works
leaderboard_about_times = Anybody can watch or race a best time that has a link. It never shows its race or its rivals.
leaderboard_about_ratings = A rating is the skill that your places show, less three times the doubt. Each size has its own.
leaderboard_limit = The speed limit, usually { $limit } moves a second, keeps out only an instant finish by a program. It cannot stop somebody racing themselves. Days and weeks turn at midnight UTC.
leaderboard_names = You appear under a generated name unless you choose one in [You]. To report a name, give the operator the tag beside it.

ranking_rank = Rank
ranking_rating = Rating
# Stands for a rating that rests on too few races to show.
ranking_new = New

best = A best time
best_set = { $size } { shuffle_word }, { $date }
best_watch = Watch
best_gone = That solve is not open
best_gone_cause = Its result has expired, its player has left the leaderboards, or the link is wrong.

## Dates. January is month 1, and Monday is weekday 0.

date = { date_recent } { $year }
date_recent =
    { $month ->
        [1] { $day } Jan
        [2] { $day } Feb
        [3] { $day } Mar
        [4] { $day } Apr
        [5] { $day } May
        [6] { $day } Jun
        [7] { $day } Jul
        [8] { $day } Aug
        [9] { $day } Sep
        [10] { $day } Oct
        [11] { $day } Nov
       *[other] { $day } Dec
    }
date_month =
    { $month ->
        [1] January { $year }
        [2] February { $year }
        [3] March { $year }
        [4] April { $year }
        [5] May { $year }
        [6] June { $year }
        [7] July { $year }
        [8] August { $year }
        [9] September { $year }
        [10] October { $year }
        [11] November { $year }
       *[other] December { $year }
    }
date_weekday =
    { $weekday ->
        [0] Mo
        [1] Tu
        [2] We
        [3] Th
        [4] Fr
        [5] Sa
       *[other] Su
    }
