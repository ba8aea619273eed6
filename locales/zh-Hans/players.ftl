profile_offline = 你的等级分和其他设置需要联网。正在重试…
profile_private = 只有你能看到此页面。
profile_tag = 本服务器的管理员凭标识 { $tag } 识别你。
profile_change_token = 更换头像
profile_rating = { $size } 等级分 { $rating }
profile_rated_races = { $races } 场等级分赛
profile_rating_to_come = 比满五场后显示你的 { $size } 等级分
profile_rating_so_far = 目前是 { $rating }，还可能大幅变动。
profile_rating_chart = 最近的比赛中，介于 { $least } 和 { $most } 之间
profile_rating_range = 最低 { $least }，最高 { $most }
profile_bests = 比赛最佳成绩
profile_ghosts = 你的挑战
profile_tries = { $tries } 次尝试
profile_mode =
    { $mode ->
        [computer] { $size } 和电脑比赛
        [quick] { $size } 快速匹配
        [challenge] { $size } 挑战
        [daily] { $size } 每日一盘
       *[friends] { $size } 和好友比赛
    }
profile_place = { $place }（共 { $of } 人）
profile_practice = 练习
profile_unrated = 不计成绩
profile_unfinished = 未完成
profile_unranked = 无排名

public_name = 公开名字
public_name_shown = 你在排行榜上叫 { $name }。
public_name_barred = 本服务器的管理员已将你从排行榜上移除。
public_name_hidden = 本服务器的管理员已隐藏你填写的名字。
public_name_advice = 任何人都能看到排行榜，还能观看你的最佳成绩，或和它比一场。请不要使用你的全名。
public_name_prompt = 起个名字
public_name_publish = 公开显示
public_name_withdraw = 改回系统昵称

data = 你的数据
data_note = 删除会清除服务器上你的等级分、成绩、复原记录和名字，以及本设备上的复原记录。在以往的比赛中，你会显示为“{ name_former }”。
data_download = 下载
data_delete = 删除我的数据
data_delete_warning = 你的等级分、成绩和复原记录将无法恢复。
data_delete_agree = 永久删除
data_deleted = 你的数据已删除。

carry_offer = 在其他设备上使用
carry_offer_note = 无需注册：这个浏览器就是你的身份。输入口令，就能在另一台设备或已安装的应用里使用同一身份。
carry_get_code = 获取口令
carry_have_code = 我有口令
carry_code_advice = 用另一台设备扫码，或在它的首页输入口令。口令只能用一次，{ $minutes } 分钟内有效。谁拿到它，谁就能使用你的身份，所以别给任何人看。
carry = 迁移到本设备
carry_how = 请使用另一台设备上“{ tab_you }”里的口令。你的等级分和比赛会一起带过来。
carry_has_races = 本设备上已有比赛。
carry_has_ghosts = 本设备向好友发过挑战。
carry_has_public_name = 本设备已有公开名字。
carry_has_recovery = 本设备已有找回链接。
carry_has_solves = 本设备上的复原记录将归那位玩家所有；如果那位玩家的记录存在服务器上，这些也会存上去。如果它们不是你的，请先在“{ tab_you }”里删除。
carry_warning = 使用另一位玩家的口令后，这些不会跟过去。若想保留当前身份，请先在其他设备上使用这个身份，或[下载其数据]。
carry_own_code = 本设备已经是这个口令对应的玩家。请在你的另一台设备上使用它。
carry_code = 你的口令
carry_use = 使用口令
