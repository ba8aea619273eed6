story_result = 结果
story_play_on = 继续玩

replay = 回放
replay_done_in = ✓ { moves }
replay_route = 路线
replay_in_slidysim = slidysim 打开
replay_pace =
    { $who ->
        [you] { replay_claimed_route }按你的速度播放。
       *[other] { replay_claimed_route }按 { $name } 的速度播放。
    }
replay_claimed_route =
    { $kind ->
        [fewest] 最优路线
       *[par] 参考路线
    }
replay_step_back = 上一步
replay_step_on = 下一步
replay_speed = 速度

review = 复盘
review_no_solver = 求解器加载失败。

chart_exact = 剩余步数（精确值）
chart_bound = 剩余步数（下限）
chart_start = 开始
chart_measuring = 正在计算每个局面…
chart_key = 圆点标出浪费步数的地方，点一下可查看局面。
chart_key_with_lead = 圆点标出浪费步数的地方，色带表示谁领先，两者都可以点。
chart_key_bound = 圆点标出绕回原局面的走法。
chart_key_bound_with_lead = 圆点标出绕回原局面的走法。色带表示谁的曲线最低。

losses_no_move =
    { $who ->
        [you] 你一步也没走。
       *[other] { $name } 一步也没走。
    }
losses_none =
    { $who ->
        [you] 你一步也没浪费。
       *[other] { $name } 一步也没浪费。
    }
losses_some = 完美的路线能省下 { moves }，这些地方省得最多：
losses_chip = 第 { $nth } 步：{ $change }
losses_none_bound = 没有哪一步能证明是浪费的。
losses_some_bound = 有 { moves }只是绕回了原局面：

lead_kept =
    { $who ->
        [you] 你从未被超越。
       *[other] { $name } 从未被超越。
    }
lead_kept_bound =
    { $who ->
        [you] 没有哪条曲线低过你的。
       *[other] 没有哪条曲线低过 { $name } 的。
    }
lead_changes_bound = 另一条曲线降到最低的时刻：
lead_changes =
    { $changes ->
        [1] 领先者换了一次：
       *[other] 领先者换了 { $changes } 次：
    }
lead_last_changes = 领先者换了 { $changes } 次。最后几次：
lead_chip = { $time }：{ $name }
lead_note = 点任意一项，可查看被超越者此前的最后一次失误。

moment = 选中的局面
moment_move =
    { $who ->
        [you] 你的第 { $nth } 步（{ $time }）
       *[other] { $name } 的第 { $nth } 步（{ $time }）
    }
moment_end =
    { $who ->
        [you] 你的最终局面
       *[other] { $name } 的最终局面
    }
moment_distance = 还差 { $distance } 步。
moment_bound = 至少还差 { $distance } 步。
moment_slid = 把 { tile_and_way }滑了一格。
moment_lost =
    { $more ->
        [0] 把 { tile_and_way }滑了一格，浪费了 { moves }。
       *[other] 把 { tile_and_way }滑了一格，接着又走错 { $more } 步，共浪费了 { moves }。
    }
moment_looking = 正在寻找更好的走法…
moment_better = 更好的走法：把 { tile_and_way }滑。
moment_detour = 把 { tile_and_way }滑了一格，{ moves }后又回到了这里。
moment_copy = 复制：

splits = 分段用时
splits_done = 完成
splits_note = 分段用时是该行及以上各行第一次全部排好的时刻。
