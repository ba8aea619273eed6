race = 比赛
race_go = 开始！
race_put_in_order = 把方块按顺序排好。
race_has_head_start = 你可以提前 { $duration }出发。
race_gives_head_start = 你让对手提前 { $duration }出发。
race_daily_counts = 今日盘面。这次尝试算数。
race_daily_practice = 今日盘面，仅作练习。
race_from_first_move = 你走出第一步，双方同时开始计时。
race_has_rows =
    { $rows ->
        [1] { $name } 排好了第一行。
        [2] { $name } 排好了两行。
       *[other] { $name } 排好了 { $rows } 行。
    }
race_has_finished = { $name } 完成了。
race_so_far = 暂定
race_done_spoken = 完成，用时 { $time }。
race_place_spoken = 完成，用时 { $time }，暂列{ $place }。
race_seconds_left = 还剩 { $seconds } 秒。
race_gave_up = 你已放弃。
race_time_left = 还剩 { $time }
race_others_have = 其他人还剩 { $time }
race_finish_sending = 正在提交成绩…
race_finish_unsent = 已完成，但还没提交。成绩及时送达才算数。
race_placing = 正在计算名次…
race_settling = 时间到！正在计算名次…
race_settling_offline = 时间到！你走过的步会保留到服务器恢复。
race_give_up = 放弃
race_give_up_warning = 将按当前盘面计算你的名次。
race_give_up_agree = 确定放弃
race_leave = 离开

track = 赛道
track_settled = 已排好 { $settled } 块，共 { $tiles } 块
track_away = 暂离
track_more = 还有 { $players } 人

rivals = 对手
rivals_boards = 盘面
rivals_show = 显示对手
rivals_hide = 隐藏对手
rivals_more = +{ $rivals }[ 位其他对手]
rival_away = { $moves } 步，暂离

watching = 观战中
watching_seat_offered = 再来一局时，你就可以参赛。
watching_next_round = 你将参加下一轮。
watching_seat_if_free = 有名额时你就可以参赛。
watching_find_another = 另找一场比赛

connection_connecting = 正在连接…
connection_slow = 网络较慢
connection_reconnecting = 正在重连…
other_tab = 已在另一个标签页打开
other_tab_cause = 你的比赛已转到较新的标签页。
other_tab_take_back = 在这里玩

name_earlier_solve = { $name }（之前）
