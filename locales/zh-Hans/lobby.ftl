lobby = 房间
lobby_dealing = 正在生成盘面…
lobby_own = 你的比赛
lobby_invited = { $name } 邀请你来比赛
lobby_players = 玩家
lobby_joined = { $name } 加入了。
lobby_watchers = 观战：{ $names }
lobby_other_watchers = 另外 { $watchers } 人
lobby_locked = 新玩家无法加入。
lobby_generated_names = 所有人都使用系统昵称。
lobby_head_start = 有人提前出发，本场不计等级分。
lobby_needs_pacer = 添加电脑就能比赛。
lobby_needs_rival = 邀请好友，或添加电脑。
lobby_others_ready = 其他人都准备好了。
lobby_count_ready = { $ready }/{ $seats } 人已准备
lobby_sit = 加入比赛
lobby_ready = 准备
lobby_undo_ready = 取消准备
lobby_start = 立即开始
lobby_change_token = 更换你的头像
lobby_preferences = 声音与操作

invite = 邀请好友
invite_enlarge = 放大二维码
invite_code = 扫码，或输入口令
invite_share = 分享链接
invite_to_race = 来 Tilerace 和我比一场！
invite_this_network = 此链接仅在当前网络有效：好友需要连接同一个 Wi-Fi。
invite_this_device = 此链接仅在本设备有效：服务器没有对网络开放。

seat_ready = 已准备
seat_away = 暂离
seat_not_ready = 未准备
mark_you = 你
mark_host = 房主
mark_removed = 已移出
mark_practice = 练习
mark_wins = { $wins } 胜
mark_head_start = 提前 { $duration }出发

watching_chose = 你正在观战。
watching_came_late = 比赛已经开始，所以你在观战。
watching_table_full = 比赛人数已满，所以你在观战。
watching_in_line = 你在候补队列中排{ $place }。
watching_locked = 比赛已锁定，所以你在观战。
watching_absent = 你刚才不在，所以改为观战。
watching_removed = 房主把你移出了比赛，所以你在观战。
watching_not_ready = 比赛开始时你还没准备，所以改为观战。

lobby_goal = 先排成这样就赢
lobby_summary =
    { $shuffle ->
        [quick] { $size } { shuffle_word } · { $limit }
       *[full] { $size } · { $limit }
    }
lobby_change = 更改
lobby_more = 更多
lobby_settings = 本场比赛
lobby_shuffle_meaning = 选“简单”只会稍微打乱盘面，比赛更短。
lobby_time_limit = 时限
lobby_wait = 等待其他人完成
lobby_wait_for_everyone = 等到完成
lobby_watch = 只观战
lobby_sealed_hash = 盘面在赛前选定并封存。它的种子会在结束时公布，且必须与这个 SHA-256 相符：{ $hash }
lobby_remove = 移出 { $name }
lobby_remove_warning = { $name } 将被移出本场比赛。
lobby_remove_agree = 移出
hosting_computer = 电脑
hosting_add_computer = 添加电脑
hosting_about = 约 { $time }
hosting_your_pace = 你的速度
hosting_lock = 禁止新玩家加入
hosting_generate_names = 只用系统昵称
hosting_head_starts = 提前出发的玩家会先看到盘面。这样的比赛不计等级分。
hosting_head_start_for = 让 { $name } 提前出发
hosting_no_head_start = 不提前
