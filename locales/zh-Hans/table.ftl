table_closed = 这个小组已关闭
table_closed_cause = 房主已将它删除。
table_removed = 你已不在这个小组
table_removed_cause = 房主把你移出了。如果房主让你重新加入，此页面会自动更新。
table_next_is_open = 这个小组的下一场比赛可以加入了。
table_has_gone_on = 这个小组后来又比过赛了。
table_host_goes_on = 留在这里等下一轮。
table_join_next = 加入小组

series = 多轮积分
series_length =
    { $rounds ->
        [0] 单场比赛
       *[other] { $rounds } 轮
    }
series_round = 第 { $round }/{ $rounds } 轮
series_summary = { $settings } · { $round }
series_after = 积分 · { $round }
series_standings = 积分榜
series_this_round = 本轮
series_all = 完整积分榜
series_next_round = 下一轮
series_new = 新系列赛
series_points = { $points } 分
series_own = 你积 { series_points }，在 { $players } 人中排{ $place }。
series_up = 上升 { $places } 名
series_down = 下降 { $places } 名
series_you_win = 你赢得了系列赛！
series_wins = { $name } 赢得了系列赛！
series_you_share = 你是系列赛并列冠军！
series_shared = 系列赛产生了并列冠军！

people = 成员
people_search = 搜索名字
people_nobody = 没有人
people_extent = { $first }–{ $last }，共 { $total } 人
people_earlier = 上一页
people_later = 下一页
people_from_done = 还差 { $distance } 步

lead_count_in =
    { $players ->
        [0] 扫码加入
       *[other] { $players } 人已加入
    }
lead_you_are_in = 你已加入！
lead_needs_players = 把这个屏幕给小组成员看。只有你能开始比赛。
lead_host_starts = 等待房主开始比赛。
lead_lock = 锁定
lead_unlock = 解锁
lead_start = 开始
lead_start_round = 开始第 { $round } 轮
lead_play = 我也参赛
lead_count_done = { $done }/{ $players } 人已完成
lead_featured = 即将完成：{ $name }
lead_join_next = 加入下一轮：
lead_end_now = 立即结束
lead_end_warning = 将按每个人当前的盘面计算名次。
lead_end_agree = 结束比赛
lead_name = 名字
lead_remove = 移出
lead_remove_warning = { $name } 将被移出这个小组，名字也会从所有屏幕上消失。
lead_readmit = 允许回来
lead_hand_on = 设为房主
lead_hand_on_warning = { $name } 将接替你主持这个小组。
lead_sheet = 下载结果
lead_clear = 清空比分
lead_clear_warning = 所有积分、胜场和可下载的结果都将清空。
lead_delete = 删除这个小组
lead_delete_warning = 它的链接、成员和比分都将永久删除。
