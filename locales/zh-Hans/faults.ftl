fault_version = 当前版本只能读取第 { $version } 版的档案。
fault_size = 盘面不是 { $size }。
fault_commitment = 由种子、尺寸和打乱方式算不出房间里的哈希值。
fault_dealer = 当前版本没有盘面生成器 { $dealer }。
fault_board = 种子生成的不是这个盘面。
fault_kind_word =
    { $kind ->
        [fewest] 最优步数
       *[par] 参考步数
    }
fault_claim_kind = { $size } 盘面没有{ fault_kind_word }。
fault_claim_moves = { fault_kind_word }记为 { $given }，但其路线有 { moves }。
fault_claim_route = { fault_kind_word }对应的路线无法复原盘面。
fault_no_seats = 档案中没有玩家。
fault_seat_twice = 玩家 { $seat } 出现了两次。
fault_moves = 玩家 { $seat } 记为 { moves }，但其路线有 { $found } 步。
fault_time_count = 玩家 { $seat } 有 { moves }，却有 { $times } 个时间点。
fault_times_backwards = 玩家 { $seat } 的时间出现倒退。
fault_before_start = 玩家 { $seat } 还没到出发时间就移动了。
fault_after_finish = 玩家 { $seat } 的第 { $nth } 步出现在完成之后。
fault_illegal_move = 玩家 { $seat } 的第 { $nth } 步走不通。
fault_position = 按玩家 { $seat } 的走法，得不到所记的局面。
fault_finish_missing = 玩家 { $seat } 复原了盘面，却没有记为完成。
fault_false_finish = 玩家 { $seat } 记为完成，但其走法无法复原盘面。
fault_finished_and_gave_up = 玩家 { $seat } 既记为完成，又记为放弃。
fault_time = 玩家 { $seat } 的用时记为 { $given } 毫秒，但最后一步的时间加上延迟加时（如有）是 { $found } 毫秒。
fault_should_be_unrated = 玩家 { $seat } 超过了速度上限，却没有标为不计成绩。
fault_should_be_rated = 玩家 { $seat } 被标为不计成绩，但并未超过速度上限。
fault_bound_too_low = 玩家 { $seat } 的剩余步数记为 { $given }，比任何搜索能证明的都少。
fault_not_level = 玩家 { $seat } 的剩余步数没有与比它低的下限拉平。
fault_distance = 玩家 { $seat } 的剩余步数记为 { $given }，实际是 { $found }。
fault_place = 玩家 { $seat } 记为第 { $given } 名，但按用时、剩余步数和步数应为第 { $found } 名。
fault_place_missing = 玩家 { $seat } 没有名次，但按用时、剩余步数和步数应为第 { $found } 名。
fault_place_extra = 玩家 { $seat } 记为第 { $given } 名，但按用时、剩余步数和步数不应有名次。
fault_order = 玩家没有按名次排列。
fault_wait = 等待时间不是从第一个人完成时算起的。
fault_deadline = 玩家 { $seat } 的用时超过了截止时间（{ $deadline } 毫秒）。
fault_ending = 比赛的结束方式与各玩家的用时不符。
fault_fewest_disproved = 最优步数记为 { $given }，但最短路线是 { moves }。
fault_distance_disproved = 玩家 { $seat } 的剩余步数记为 { $given }，但最短路线是 { moves }。
