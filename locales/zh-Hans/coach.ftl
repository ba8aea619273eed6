part_row = 第 { $row } 行
part_last_rows = 最后两行
part_tile = { $tile } 号
part_pair = { $first } 号和 { $second } 号
part_last_three = 最后三块

goal_board = 排好所有方块
goal_row = 排好第 { $row } 行
goal_tile = 让 { $tile } 号归位
goal_pair = 让 { $first } 号和 { $second } 号归位

aim_home = [接下来是 { $tile } 号。]让空格绕到它靠近目标格的一侧，再把它滑进空格。重复这样做，直到归位。
aim_park = [{ $first } 号和 { $second } 号要一起归位。]先把 { $first } 号停在 { $second } 号的目标格。
aim_clear = [{ $second } 号挡路了。]现在停放 { $first } 号会把它困住，所以先把 { $second } 号移到{ aim_away }。
aim_free = [{ $second } 号被困住了。]让它绕过 { $first } 号出来，再移到{ aim_away }。
aim_away =
    { $line ->
        [row] 它的目标格往下两格的位置
       *[column] 它的目标格往右两格的位置
    }
aim_follow =
    { $line ->
        [row] [把两块对齐。]{ $first } 号不动，把 { $second } 号移到它下面。
       *[column] [把两块对齐。]{ $first } 号不动，把 { $second } 号移到它右边。
    }
aim_turn = [把这一对转进去。]让空格绕过它们，来到 { $first } 号的目标格。{ $first } 号先滑进去，{ $second } 号跟上。
aim_near = [有捷径。]不用对齐，{ $first } 号和 { $second } 号四步之内就能归位。
aim_close = [就快好了。]再走一步，{ $first } 号和 { $second } 号就归位了。
aim_round = [还剩三块。]让 { $first } 号、{ $second } 号和 { $third } 号转圈，直到归位。

coach = 教练
coach_offer = 跟着教练完成
coach_tile = 哪一块？
coach_move = 下一步
coach_show = 演示这段
coach_tap = 点 { $tile } 号。
coach_watch = 先看一遍，再自己试试。
coach_failed = 教练加载失败，再按一次重试。
coach_done = 真棒！
coach_next = 继续
coach_finished = 你完成了！“学习”里的课程会教你每个步骤。

learn_heading = 学会复原
learn_intro = 六节小课，带你从第一个方块学到完整的 4×4。
learn_start = 开始
learn_go_on = 继续第 { $lesson } 课
learn_passed = 已完成
lesson_of = { $lesson } / { $lessons }
lesson_next = 下一课
lesson_name =
    { $lesson ->
        [1] 滑动与连滑
        [2] 让一块归位
        [3] 一行的最后两块
        [4] 最后两行
        [5] 完整的 3×3
       *[6] 完整的 4×4
    }
lesson_how =
    { $teaches ->
        [slide] 点空格旁边的方块，它就会滑进去。空格最终要留在右下角。
        [run] 点与空格同行或同列的远处方块，中间的方块会一起滑动。这叫连滑，这里两次就够了。
        [tile] 它的目标格在左上角。把空格移到它旁边靠近目标格的一侧，再把它滑进去。然后让空格绕过它，再来一次。
        [next] 方法一样，但别动 1 号。让空格从另一边绕。
        [turn] 一行的最后两块要一起归位。这两块已经对齐：把空格移到 2 号的目标格，再依次点 2 号和 3 号。
        [pair] 把 3 号移到角上，4 号放在它下面，再把这一对转进去。
        [swapped] 这两块放反了，4 号被困在里面。先把 4 号移到角落往下两格的位置，再停好 3 号，重新对齐。
        [column] 最后两行要按列来排。把 7 号停在 4 号的目标格，4 号放在它右边，再一起转进去。剩下的转转圈就好。
        [columns] 把 13 号和 9 号成对转进去，再转 14 号和 10 号。最后三块转转圈就好。
        [three] 先让 1 号归位，再让 2 号和 3 号成对归位，然后排最后两行。
       *[four] 先排第 1 行，再排第 2 行，然后排最后两行。排好的行就别再动了。
    }
lesson_on = 来看下一个盘面。
lesson_passed = 第 { $lesson } 课学完了。
lesson_last_passed = 你复原了 4×4！所有尺寸都是这个解法。现在挑个水平相当的电脑比一场吧。

drills = 专项训练
drills_intro = 专练一个部分，局面源源不断，目标是走出最短路线。不计入你的统计。
drills_steps = 分步训练
drill_target = 不动已排好的行，最短需要 { moves }。
drill_count = { moves } · 最短 { $shortest } 步
drill_shortest = { moves }，这就是最短的！
drill_longer = 用了 { moves }，最短是 { $shortest } 步。
drill_shorter = 用了 { moves }，但动了已排好的行。不动的话，最短是 { $shortest } 步。
drill_show = 看最短路线
drill_next = 下一局面
drill_suggested = 最近几次复原中最有提升空间的是
drill_go = 去训练

stages = 分阶段
stages_looking = 正在分析你的复原记录…
stages_failed = 教练加载失败。
stages_praise = 方法用得很好：你用了 { moves }，教练从你每个阶段的起点走，共需 { $method } 步。
stages_time = 你思考用了 { $thinking }，移动用了 { $moving }。
stages_not_by_rows = 下面的方块是随着上面的行一起归位的，所以这次复原不按行评价。
stages_shortest = 最短
stages_thinking = 思考
stages_moving = 移动
stages_unfinished = 未完成
stages_shortest_note = “最短”从你开始该部分时的局面算起，且不动已排好的行。
stages_thinking_note = “思考”是一次停顿中，超出你平常停顿两倍的那部分时间。
focus = 需要加强：{ $part }
focus_gain = 最有提升空间：{ $part }
focus_none = 没有明显的短板，接下来练速度吧。
focus_stopped = 你停在了这里。
focus_moves = 这部分用了 { moves }，最短是 { $shortest } 步。
focus_thinking = 这部分思考最久，用了 { $time }。移动这一块时，就开始找下一块吧。
focus_again = 重试这部分
