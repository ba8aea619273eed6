daily = 每日一盘
daily_today = 今日盘面
daily_next =
    { $hours ->
        [0] { $date }。{ $minutes } 分钟后换新盘面。
       *[other] { $date }。{ $hours } 小时后换新盘面。
    }
daily_streak = 连续 { $days } 天
daily_play = 来玩今日盘面
daily_play_note = 以第一次尝试为准，一开赛就算数。
daily_go_on = 继续
daily_go_on_note = 你的尝试正在进行中。
daily_practise = 练习
daily_practise_note = 只有第一次尝试算数。
daily_attempt = 你的尝试
daily_so_far = 暂列{ $place }
daily_no_time = 无成绩
daily_ranking = 排名
daily_nobody = 还没有人完成。
daily_note = 用无痕窗口就能提前看到盘面，所以这个排名全凭自觉，不影响等级分。排名公开，并会一直保留。UTC 午夜更换盘面，同时开放它的种子、回放和复盘。
daily_hash = 今天的种子必须与这个 SHA-256 相符：{ $hash }

daily_own_place = 你获得{ $place }，用时 { $time }。
daily_own_time = 你完成了，用时 { $time }。
daily_own_no_time = 你的尝试没有留下成绩。
daily_yesterday = 昨天：{ $attempt }

dailies = 往期盘面
dailies_offer = 查看最终排名，还能练习
daily_its_ranking = 当日排名
dailies_calendar = 日历
dailies_earlier = 上个月
dailies_later = 下个月
dailies_today = { $date }，今天
dailies_finished = { $date }，已完成
dailies_no_board = { $date }没有 { $size } 盘面，因为那天没人来玩这个尺寸。
dailies_nobody = 没有人完成这个盘面。
