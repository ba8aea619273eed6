quick = 快速匹配
quick_looking = 正在寻找对手
quick_alone = 目前只有你在等 { $size }。
quick_waiting = { $players } 人在等 { $size }。
quick_about_to_start = 比赛即将开始。
quick_race_computers = 改和电脑比赛
quick_stop = 停止匹配

ghost = 挑战
ghost_own = 你的挑战
ghost_challenges = { $name } 向你发起挑战
ghost_size_and_moves = { $size }，{ moves }
ghost_practice_known = 这条记录属于练习：盘面不是新生成的。
ghost_practice_repeated = 这条记录属于练习：不是第一次尝试。
ghost_practice_aided = 这条记录属于练习：用过辅助。
ghost_practice_paused = 这条记录属于练习：中途暂停过。
ghost_same_board = 你会拿到同一个盘面，{ $name } 能看到你的表现。
ghost_race = 和这条记录比一场
ghost_race_own = 和自己比
ghost_sent_as = 将以“{ $name }”的名义发出。
ghost_show_link = 链接和二维码
ghost_invite = 发给好友
ghost_invite_text = 来 Tilerace，看你能不能比我快！
ghost_tries = 谁试过
ghost_no_tries = 还没有人试过。你可以在“{ tab_you }”里再找到此页面。
ghost_latest_tries = 共 { $tries } 次，显示最近 { $shown } 次。
ghost_try =
    { $outcome ->
        [unrated] 不计成绩
        [unfinished] 未完成
        [won] 获得第一
       *[lost] 获得第二
    }
ghost_try_again = { ghost_try }（练习）
