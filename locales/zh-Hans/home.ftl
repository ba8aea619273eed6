home_motto = 滑动方块排好序，[看谁先完成！]
race_friends = 和好友比赛
race_computer = 和电脑比赛
home_host = 创建小组
you_are_offline = 你已离线。和好友比赛需要联网，和电脑比赛不用。

warm_up = 热身盘面
warm_up_try = 试试看：点 { $tile } 号
warm_up_try_before_race = 热热身：点 { $tile } 号
warm_up_tap = 再点 { $tile } 号
warm_up_tap_run = 点 { $tile } 号，一次滑两块
warm_up_order = 把 1 到 8 排好，空格留在最后
warm_up_order_before_race = 热热身：把 1 到 8 排好
warm_up_done = 排好了！比赛就是这么赢的。

home_back_to_race = 回到比赛
home_race_running = 你的 { $size } 比赛已开始
home_race_lobby = 你刚才在这个房间里
home_back_to_game = 回到游戏

home_own_table = 你的小组
home_table_of = { $name } 的小组
home_table_line = { $people } 人 · { $date }

home_daily_open =
    { $hours ->
        [0] 最后一小时
       *[other] 还剩 { $hours } 小时
    }
home_daily_done =
    { $hours ->
        [0] 已完成，即将更新
       *[other] 已完成，{ $hours } 小时后更新
    }
home_streak = { $days } 天
home_waiting = { $players } 人在等 { $size }

home_alone = 单人游戏
home_size = { $size }[ { shuffle_word }]
home_go_on = 继续

home_have_code = 有口令？
home_join = 加入比赛
home_no_code = 没有口令？和其他正在找对手的人比一场。
race_code = 比赛口令
race_code_prompt = 口令或链接
race_code_join = 加入
race_code_unknown = 没有口令为 { $code } 的比赛。请和好友核对一下。
race_code_other_link = 这不是比赛的链接。
