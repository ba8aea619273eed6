settings = 设置
settings_try = 在这里试试
settings_reset = 全部重置
settings_off = 关
settings_on = 开

settings_language = 语言
settings_language_auto = 自动
settings_language_failed = 该语言加载失败。请检查网络。
settings_model_made = 本译文由模型生成，可能有误。[如何纠正]

settings_theme = 主题
settings_theme_auto = 自动
settings_theme_light = 浅色
settings_theme_dark = 深色
settings_colours = 配色
settings_colours_rows = 按行
settings_colours_fringe = 按层
settings_colours_plain = 单色
settings_glide = 滑动动画
settings_glide_fast = 快
settings_glide_normal = 正常
settings_glide_slow = 慢
settings_sound = 声音
settings_vibration = 振动
settings_touch = 触控
settings_touch_tap = 即点即走
settings_touch_swipe = 划动优先
settings_mouse = 鼠标
settings_mouse_click = 点击
settings_mouse_hover = 悬停
settings_arrows = 方向键移动
settings_arrows_gap = 空格
settings_arrows_tile = 方块

keys = 方向键以外的按键
keys_direction =
    { $direction ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
keys_bound = { keys_direction }：{ $key }
keys_waiting = { keys_direction }：请按键
keys_reserved = 这个键已有用途，请换一个。
settings_board = 盘面大小
settings_percent = { $percent }%
settings_mouse_ctrl = 按住 Ctrl，鼠标经过盘面时方块就不会滑动。
