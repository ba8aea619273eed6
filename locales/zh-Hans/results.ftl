results = 比赛结果
place_ordinal =
    { $form ->
       *[other] 第 { $place } 名
    }

headline_done = 完成！
headline_not_finished = 再接再厉
headline_not_finished_spoken = 再接再厉。盘面还没有完成。
headline_nobody = 无人取得名次
headline_nobody_spoken = 无人取得名次。
headline_you_win = 你赢了！
headline_you_win_spoken = 你赢了！
headline_wins = { $name } 获胜
headline_wins_spoken = { $name } 获胜。
headline_you_share = 你并列第一
headline_you_share_spoken = 你并列第一。
headline_shared = 有人并列第一
headline_shared_spoken = 有人并列第一。
headline_behind = { $place }，落后 { $margin }
headline_place = { $place }
results_your_place = 你在 { $seats } 人中排{ $place }。

results_best =
    { $shuffle ->
        [quick] 刷新了你的 { $size } 简单打乱比赛纪录，快了 { $margin }！
       *[full] 刷新了你的 { $size } 比赛纪录，快了 { $margin }！
    }
own_story_first =
    { $rows ->
        [1] 你最先排好第一行。
        [2] 你最先排好两行。
       *[other] 你最先排好 { $rows } 行。
    }
own_story_ahead = 你比 { $name } 快 { $margin }。
own_story_behind = 你比 { $name } 慢 { $margin }。
own_story_level = 你和 { $name } 的用时分毫不差。
own_story_winner = { $name } 获胜，用时 { $time }。
own_story_time = 你完成了，用时 { $time }，共 { moves }。
own_story_near =
    { $rows ->
        [0] 你还差 { moves }就完成了。
        [1] 你排好了第一行，还差 { moves }就完成了。
       *[other] 你排好了 { $rows } 行，还差 { moves }就完成了。
    }
own_story_settled = 你排好了 { $settled } 个方块。

ending_time_limit = 到了时限，比赛结束。
ending_time_called = 还有人没完成时，比赛被叫停了。
results_all = 全部 { $seats } 人的名次
ending_wait = 等其他人完成的时间用完了。
results_order = 未完成的盘面按剩余步数排名，不看赛道上的位置。

standings_place = 名次
standings_seat = 玩家
standings_moves = 步数
standings_from_done = 剩余
standings_rating = [等级分 ]{ $rating } { $change }
standings_unrated = { $name } 不计成绩：{ $time } 秒走了 { moves }，超过了每秒 { $limit } 步的速度上限。
results_finish_unsent =
    { $moves ->
        [1] 你复原了盘面，但最后一步没有及时送达服务器，排名时未计入。
       *[other] 你复原了盘面，但最后 { $moves } 步没有及时送达服务器，排名时未计入。
    }
results_moves_unsent =
    { $moves ->
        [1] 你的最后一步没有及时送达服务器，排名时未计入。
       *[other] 你的最后 { $moves } 步没有及时送达服务器，排名时未计入。
    }
results_charged = 你的成绩送达服务器较慢，用时因此增加了 { $time } 秒。

saving_not_yet = 本场结果尚未保存，服务器会继续尝试。
saving_rating = 你的 { $size } 等级分是 { $rating }（{ $change }）。

reveal = 本场盘面
reveal_sealed = 种子、回放和复盘将在 UTC 午夜开放。
reveal_unproven = 求解器加载失败，所以最短路线未知。再来一局时会重试。
reveal_dealt = { $size }，{ shuffle_word }打乱
reveal_seed = 种子 { $seed }
reveal_par_beaten = { $name } 只用 { $moves } 步，胜过了参考步数！
reveal_play_again = 重玩这个盘面

rematch = 再来一局
rematch_key = 按回车键再来一局。
rematch_wanted = { $name } 想再来一局。
results_new_rivals = 换对手
results_daily_ranking = 今日排名
results_see_challenge = 查看挑战
results_try_again = 再试一次

check_start = 核验本场比赛
check_download = 下载档案
check_holds = 本场比赛核验通过。
check_fails = 本场比赛未通过核验！
check_proving = 正在证明最优步数和剩余步数…
check_no_solver = 求解器加载失败，所以最优步数未经核验。
check_no_seed = 这个盘面没有种子。
check_lobby_unseen = 种子能生成这个盘面，哈希值也与档案一致。本设备没有进过赛前的房间。
check_last_lobby_unseen = 种子能生成这个盘面，哈希值也与档案一致。本设备只见过房间较早的状态，没见到开赛前最后的状态。
check_lobby_seen = 种子能生成这个盘面，哈希值也与你在房间里看到的一致。
check_replayed = 回放 { $seats } 位玩家的全部 { moves }，得到的正是这些用时和名次。
check_proven = 最优步数和每个剩余步数都已重新证明。
check_other_result = 档案与本页的结果不一致。
check_other_hash = 种子的哈希值与你在房间里看到的不一致。
