help = 帮助
help_heading = 玩法介绍

help_puzzle = 数字华容道
help_puzzle_rules = 把方块从左到右、从上到下按顺序排好，空格留在最后。点与空格同行或同列的任意方块，它就会带着中间的方块一起滑动。
help_puzzle_done = 完成
help_puzzle_controls = 你也可以用手指划动方块，或用方向键或 W、A、S、D 键移动空格。不能撤销：往回走也算步数。

help_race = 比赛
help_race_start = 按“{ race_friends }”，把链接发出去。全员准备好后，大家会在同一瞬间拿到同一个盘面。一般的网络延迟不会让你吃亏。
help_race_track = 每当一个方块连同它上方和左方的所有方块都已归位，赛道上的头像就前进一格。这只表示进度，不代表谁会赢。
help_race_end = 一旦有真人玩家完成，其他人就只剩一段规定的时间。电脑完成不会触发这个倒计时。到了时限，或所有真人玩家都已完成或放弃，比赛也会结束。
help_race_places = 完成的人按用时排名，其余的人按停下时的剩余步数排名。打平时，步数少的在前。

help_group = 小组
help_group_leading = 想带全班或一屋子人玩，就按“{ home_host }”，再把屏幕给大家看，扫码即可加入。每一轮只有你能开始，你还可以下载结果。同一个链接下周照样能用。
help_group_series = 系列赛中，每轮可得 1 分，每胜过一位玩家再加 1 分。一步未走不得分。总积分相同时，获胜次数多的在前。

help_tidy = 整齐不等于接近完成
help_tidy_why = 我们看的是盘面还需要多少步，而不是有多少方块已归位。所以这里看着乱的盘面，名次反而更高。
help_tidy_caption = { $tiles } 块已归位，还差 { moves }

help_limit_rule = 完成时的平均速度若超过上限（通常是每秒 { $limit } 步），就不计成绩，也没有名次。最快的真人也到不了这个上限。
help_limit_trust = 这是我们唯一的防作弊检查。放慢到真人速度的程序能躲过它，而我们自己的求解器也能解出输入的任何盘面。请和你信任的人比赛。

help_method = 复原方法
help_method_lesson = 学习课程
help_method_rows = 从上往下，一行一行地排。先让这一行前面的方块逐个归位。
help_method_pair = 一行的最后两块要成对归位。把 3 号停在角上，4 号放在它下面，再一起转进去。排好的行就别再动了。
help_method_columns = 最后两行从左往右按列来排：把 13 号和 9 号成对转进去，再转 14 号和 10 号。剩下的三块转转圈就好。
help_method_runs = 点远端的方块，就能一次连滑。这样省时间，但不省步数。
help_demo_count = 点 { $taps } 次，走 { moves }

help_words = 术语
word_gap = 空格
word_gap_meaning = 没有方块的那一格。
word_move = 步
word_move_meaning = 一个方块移动一格。所有计数都以步为单位。
word_run = 连滑
word_run_meaning = 点一下就一起滑动的一串方块，每块各算一步。
word_route = 路线
word_route_meaning = 一步接一步的走法。
word_board = 盘面
word_board_meaning = 比赛开始时的局面，每位玩家各有一份。
word_solve = 复原记录
word_solve_meaning = 一位玩家在一个盘面上走的每一步及其时间。
word_distance = 剩余步数
word_distance_meaning = 经过证明，一个局面还需要走的步数。
word_fewest = 最优步数
word_fewest_meaning = 最短路线的长度。已经过证明，用绿色显示。
word_par = 参考步数
word_par_meaning = 盘面太大、无法证明最优时，我们找到的最好路线的步数。你有可能走得更少。
word_unrated = 不计成绩
word_unrated_meaning = 完成了，但超过了速度上限。
word_seed = 种子
word_seed_meaning = 用来决定盘面的随机数。

help_languages = 语言
help_languages_made = 译文由模型生成，可能有误。如需纠正，请把错误的文字和正确的说法发给本服务器的管理员，或在游戏源代码的这个文件夹中修改：
