solves = 复原记录
solves_none = 还没有记录。你玩的每局游戏、每场比赛都会出现在这里。
solves_earlier = 更早的记录
solves_in_hand = 尚未结束
journal_failing = 存储空间已满或被禁用，关闭此页面后复原记录可能丢失。你仍可以继续玩，也可以导出记录。

solve = 你的复原记录
solve_alone = { $board }，单人
solve_struck = 已剔除
solve_spoilt = 练习，记为 DNF
solve_challenge = 挑战好友
solve_strike = 从我的统计中剔除
solve_put_back = 重新计入我的统计
solve_no_moves = 走法没有保存，所以没有回放。
solve_sealed = 这个盘面可能仍在比赛中，回放稍后开放。
solve_unknown = 这里没有这条复原记录
solve_unknown_cause = 复原记录只能在存有它的设备上打开。想给好友看，就发一个挑战吧。

session = 时段
session_all = 所有时段
session_current = 当前时段
session_from = 始于 { $date }
session_new = 新时段
session_empty = 你的复原记录会列在这里。按空格键换下一个盘面。
session_number = #
session_average = ao{ $count }
session_best = 最佳
session_new_best = 新纪录
session_earlier = 更早

files = 复原记录文件
files_note = 导入时会合并，不丢失也不重复。支持这种文件，也支持统计数据的 CSV。
files_export = 导出
files_import = 导入
import_done =
    { $changed ->
        [0] 没有新内容：文件里的记录你都有了。
       *[other] 已导入 { $changed } 条复原记录。
    }
import_failed = { $cause }未导入任何内容。
import_no_room = 存储空间已满或被禁用。
import_unreadable = 浏览器无法读取该文件。
import_too_large = 该文件超过了 { $most } MB 的上限。
import_foreign = 这不是 Tilerace 的复原记录文件。如果来自电子表格，请连同表头另存为 UTF-8 编码的 CSV。
import_damaged = 该文件不完整或被改动过。
import_newer = 该文件来自更新版本的 Tilerace。请刷新后重试。
import_empty = 该文件里没有复原记录。
import_entry = 第 { $nth } 条复原记录有误：{ $cause }。
import_row = 第 { $line } 行有误：{ $cause }。
import_no_board = 没有与其尺寸相符的盘面
import_other_board = 其种子生成的不是该盘面
import_false_route = 其走法与盘面和数据对不上
import_bad_date = 其日期超出范围
import_no_column = 缺少“{ $column }”列。
import_empty_cell = 第 { $line } 行的“{ $column }”列是空的。
import_cell = 第 { $line } 行的“{ $column }”列是“{ $text }”，无法读取。
import_ambiguous_date = 第 { $line } 行的“{ $text }”分不清是日在前还是月在前。请把日期保存为“年-月-日”格式。

keep = 把记录存到服务器
keep_heading = 妥善保存
keep_off_note = 你的复原记录只在本设备上。存到服务器后，换设备也能看到，清除浏览器数据也不会丢。最多 { $most } MB。
keep_offer = 不存到服务器的话，复原记录不会跟你过去。
keep_working = 你的复原记录保存在服务器上。正在同步…
keep_up_to_date = 你的复原记录保存在服务器上，已是最新：已用 { $used } MB，共 { $most } MB。
keep_full = 服务器上存放你的复原记录的 { $most } MB 空间已满，新记录只会留在本设备上。保险起见，请导出。
keep_failed = 你最新的复原记录还没存到服务器。{ $cause }
keep_stop = 停止保存
keep_stop_warning = 服务器上的副本将被删除。各设备上已有的复原记录会保留。
keep_stop_agree = 删除副本

recovery_note = 有了找回链接，在任何浏览器上都能找回你的身份，连同你的比赛和小组。
recovery_without_copy = 复原记录只有存到了服务器，才能一并找回。
recovery_make = 保存找回链接
recovery_works = 你已有一个找回链接，它无法再次显示。
recovery_advice = 请把它存在这个浏览器以外的地方，比如密码管理器。谁拿到它，谁就能使用你的身份。
recovery_download = 存为文件
recovery_revoke = 作废链接
recovery_revoke_warning = 链接将失效。已经用过它的设备仍保有你的身份。
recovery_revoke_agree = 作废
recover = 找回身份
recover_how = 这个链接会把你的比赛、小组和存在服务器上的复原记录带到本设备。
recover_go = 找回
recover_unknown = 这个找回链接已作废，或不完整。
