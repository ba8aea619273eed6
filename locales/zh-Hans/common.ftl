app_name = Tilerace
page_title = { $title } · { app_name }

between_items = { "，" }
between_sentences = { "" }

decimal_mark = .
signed = { $sign }{ $number }

moves = { $moves } 步
shuffle_word =
    { $shuffle ->
        [quick] 简单
       *[full] 完全
    }
shuffle_name =
    { $shuffle ->
        [quick] 简单
       *[full] 完全
    }
shuffle_meaning =
    { $shuffle ->
        [quick] 稍微打乱，步数更少。
       *[full] 彻底打乱。
    }
size_and_shuffle = { $size } { shuffle_word }
computer_name =
    { $level ->
        [beginner] 新手电脑
        [casual] 休闲电脑
        [steady] 稳健电脑
        [fast] 快手电脑
       *[expert] 大师电脑
    }
figure =
    { $kind ->
        [fewest] 最优 { $moves } 步
       *[par] 参考 { $moves } 步
    }
distance_at_least = 至少 { $moves }
tile_and_way =
    { $direction ->
        [up] { $tile } 号向上
        [down] { $tile } 号向下
        [left] { $tile } 号向左
       *[right] { $tile } 号向右
    }
duration_minutes = { $minutes } 分钟
duration_seconds = { $seconds } 秒
not_finished = DNF
unrated = 不计成绩
gave_up = 已放弃
you = 你
your_name = 你的名字
your_token = 你的头像
fair_play = 公平竞赛

size = 尺寸
shuffle = 打乱
time = 用时
play = 播放
pause = 暂停
resume = 继续
home = 首页
go_home = 回首页
cancel = 取消
close = 关闭
dismiss = 好的
solver_retry = 重新加载求解器
download_started = 正在下载 { $name }。如果没有反应，可以改为复制文本。
download_copy = 复制文本
copied = 已复制
cannot_copy = 无法复制
copy_link = 复制链接
copy_board = 复制盘面
copy_route = 复制路线

tabs = 导航
tab_play = 游戏
tab_learn = 学习
tab_ranks = 排行
tab_you = 我的

one_moment = 请稍候…
page_offline = 此页面需要联网。正在重试…
storage_failing = 存储空间已满或被禁用，无法保存任何内容。
unknown_page = 页面不存在
unknown_page_cause = 请检查链接，或从首页开始。
unknown_race = 比赛不存在
unknown_race_cause = 可能是链接不完整，或比赛已过期。
other_device = 本设备没有这场比赛
other_device_cause = 和电脑的比赛只留在当时的设备上，每台设备保留最近五场。
sealed = 封存至 UTC 午夜
sealed_cause = 今日盘面要等这一天结束后，才有回放、复盘和提示。
outdated = Tilerace 已更新
outdated_cause = 刷新后即可继续。你的比赛和走过的步都会保留。
outdated_reload = 刷新
no_board = 这个链接里没有盘面
nothing_to_review = 还没有可复盘的内容
nothing_to_review_cause = 先完成一局单人游戏，再按“复盘”。
cannot_open = 无法打开
