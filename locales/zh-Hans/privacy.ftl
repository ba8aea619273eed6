privacy = 隐私
privacy_intro = 无需注册，没有广告，也没有跟踪。游戏不会询问邮箱或年龄，也不从其他网站加载任何内容。

privacy_kept = 保存什么，保存多久
privacy_cookie = 用来识别你的 Cookie，内含一个随机数
privacy_cookie_time = 自你最后一次玩起保存一年。
privacy_results = 每场比赛和挑战：你填写的名字、你的走法、用时和名次
privacy_ratings = 你的等级分、最佳成绩、每日一盘、头像和公开名字（如有）
privacy_tables = 每个小组：成员的名字、积分和最近的比赛结果
privacy_copy = 你的复原记录副本，仅在你要求时保存
privacy_device = 你设备上的复原记录和设置
privacy_device_time = 直到你或浏览器将其清除。
privacy_until_deleted = 直到你删除自己的数据。
privacy_days = { $days } 天
privacy_for_days = 保存 { privacy_days }。
privacy_tables_time = 自小组最后一场比赛起保存 { privacy_days }。
privacy_copy_until_deleted = 直到你停止保存，或删除自己的数据。
privacy_copy_days = 直到你停止保存，或连续 { privacy_days }未使用。

privacy_seen = 谁能看到
privacy_seen_by = 有比赛链接的人都能看到其中填写的名字，小组的房主可以下载小组的比赛结果。排行榜是公开的，除非你自己起名，否则显示系统昵称。本服务器的管理员可以读取服务器保存的全部内容。
privacy_address = 为防止滥用，游戏会在内存中按网络地址统计请求次数。游戏从不存储地址，也不把它写入日志，但途经的网络或前置代理可能会。

privacy_deleting = 删除数据
privacy_delete_how = 在你自己的设备上打开[我的]，按“{ data_delete }”。删除立即生效，你可以先下载全部数据。以往的比赛会以“{ name_former }”的名义保留你的走法和名次。
privacy_no_backups = 游戏不会自行备份。管理员自己做的备份不会随之改变。
privacy_backups =
    { $count ->
        [1] 每天备份一次，只保留最近一份。你删除的内容会留在其中，直到备份被替换。
       *[other] 每天备份一次，保留最近 { $count } 份。你删除的内容会留在其中，直到这些备份被替换。
    }

privacy_operator = 本服务器的管理员
privacy_no_contact = 管理员没有留下联系方式。请问问给你链接的人。
