ranks_times = 用时
ranks_ratings = 等级分
ranks_dailies = 每日一盘

leaderboard_times = 最佳成绩
leaderboard_when = 时间范围
leaderboard_today = 今天
leaderboard_week = 本周
leaderboard_all = 总榜
leaderboard_shuffle = { shuffle_name }打乱
leaderboard_empty = 还没有人上榜。
leaderboard_no_time = 你还没有 { $size } { shuffle_word }打乱的等级分赛成绩。每日一盘、挑战以及和电脑的比赛都不算。
leaderboard_no_rating = 你还没参加过 { $size } { shuffle_word }打乱的等级分赛。这需要和另一位真人玩家比赛。
leaderboard_no_time_lately =
    { $period ->
        [today] 你在“总榜”上有成绩，但今天还没有。
       *[week] 你在“总榜”上有成绩，但本周还没有。
    }
leaderboard_no_race_lately =
    { $period ->
        [today] 你在“总榜”上有名次，但今天还没参加过这类比赛。
       *[week] 你在“总榜”上有名次，但本周还没参加过这类比赛。
    }
leaderboard_times_caution = 放慢到真人速度的求解器是拦不住的，所以请结合走法来判断成绩。
leaderboard_ratings_caution = 等级分从第五场比赛起显示。放慢到真人速度的求解器是拦不住的。
leaderboard_about = 规则说明
leaderboard_about_times = 带链接的最佳成绩，任何人都可以观看，或和它比一场。它不会透露所在的比赛和对手。
leaderboard_about_ratings = 等级分是你的名次体现出的水平，减去三倍的不确定度。每个尺寸单独计算。
leaderboard_limit = 速度上限（通常是每秒 { $limit } 步）只能挡住瞬间完成的程序，挡不住有人自己和自己比赛。每天和每周都以 UTC 午夜为界。
leaderboard_names = 除非你在[我的]里自己起名，否则会显示系统昵称。要举报某个名字，请把它旁边的标识告诉管理员。

ranking_rank = 排名
ranking_rating = 等级分
ranking_new = 新人

best = 最佳成绩
best_set = { $size } { shuffle_word }，{ $date }
best_watch = 观看
best_gone = 这条复原记录未开放
best_gone_cause = 可能是成绩已过期、该玩家已退出排行榜，或链接有误。

date = { $year }年{ date_recent }
date_recent = { $month }月{ $day }日
date_month = { $year }年{ $month }月
date_weekday =
    { $weekday ->
        [0] 一
        [1] 二
        [2] 三
        [3] 四
        [4] 五
        [5] 六
       *[other] 日
    }
