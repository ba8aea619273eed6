solves = 記録
solves_none = まだありません。遊んだゲームとレースは、すべてここに並びます。
solves_earlier = 以前の記録
solves_in_hand = プレイ中
journal_failing = ストレージがいっぱいか、ブロックされているため、このページを閉じると記録が消えるおそれがあります。プレイと記録の書き出しはできます。

solve = あなたの記録
solve_alone = { $board }、ひとりで
solve_struck = 除外済み
solve_spoilt = 練習（DNF扱い）
solve_challenge = 友だちに挑戦状を送る
solve_strike = 成績から除外する
solve_put_back = 成績にもどす
solve_no_moves = 手順が残っていないため、リプレイはありません。
solve_sealed = この盤面はまだレース中かもしれないため、リプレイはあとで公開されます。
solve_unknown = その記録はここにありません
solve_unknown_cause = 記録は、それが入っている端末でしか開けません。友だちに見せるには、挑戦状を送ってください。

session = セッション
session_all = 全セッション
session_current = 今のセッション
session_from = { $date }から
session_new = 新規セッション
session_empty = ここに記録が並びます。スペースキーで次の盤面を配ります。
session_number = #
session_average = ao{ $count }
session_best = ベスト
session_new_best = ベスト更新
session_earlier = さらに前

files = 記録のファイル
files_note = 取り込むと今の記録と統合されるので、消えたり重複したりしません。このファイルのほか、成績のCSVも使えます。
files_export = 書き出す
files_import = 取り込む
import_done =
    { $changed ->
        [0] 新しい記録はありません。そのファイルの内容は、すべて入っています。
       *[other] { $changed }件の記録を取り込みました。
    }
import_failed = { $cause }何も取り込んでいません。
import_no_room = ストレージがいっぱいか、ブロックされています。
import_unreadable = ブラウザがそのファイルを読めませんでした。
import_too_large = そのファイルは上限の{ $most } MBを超えています。
import_foreign = Tileraceの記録のファイルではありません。表計算ソフトからは、見出し行をつけてUTF-8のCSVで保存してください。
import_damaged = そのファイルは途中で切れているか、書きかえられています。
import_newer = そのファイルは、より新しいバージョンのTileraceで作られています。再読み込みして、もう一度試してください。
import_empty = そのファイルには記録が入っていません。
import_entry = { $nth }件目の記録が正しくありません。{ $cause }。
import_row = { $line }行目が正しくありません。{ $cause }。
import_no_board = そのサイズの盤面が入っていません
import_other_board = シードと盤面が合いません
import_false_route = 手順が盤面や数値と合いません
import_bad_date = 日付が範囲外です
import_no_column = 「{ $column }」の列がありません。
import_empty_cell = { $line }行目の「{ $column }」が空欄です。
import_cell = { $line }行目の「{ $column }」にある「{ $text }」を読み取れません。
import_ambiguous_date = { $line }行目の「{ $text }」は、日と月のどちらが先かわかりません。日付は「年-月-日」の形で保存してください。

keep = 記録をサーバーに保存
keep_heading = 記録を守る
keep_off_note = 記録はこの端末にしかありません。サーバーに保存すると、ほかの端末でも使え、ブラウザのデータを消しても残ります。上限は{ $most } MBです。
keep_offer = サーバーに保存しないと、記録は引き継がれません。
keep_working = 記録はサーバーに保存されています。同期中です…
keep_up_to_date = 記録はサーバーに保存されていて、最新の状態です。{ $most } MB中{ $used } MBを使っています。
keep_full = サーバーの記録用の容量（{ $most } MB）がいっぱいのため、新しい記録はこの端末だけに残ります。念のため書き出しておきましょう。
keep_failed = 最新の記録は、まだサーバーに保存されていません。{ $cause }
keep_stop = 保存をやめる
keep_stop_warning = サーバーのコピーは削除されます。各端末にある記録は残ります。
keep_stop_agree = コピーを削除

recovery_note = 復元リンクがあれば、どのブラウザでも、レースやグループごと自分のデータを取りもどせます。
recovery_without_copy = 記録がもどるのは、サーバーに保存している場合だけです。
recovery_make = 復元リンクを保存
recovery_works = 復元リンクは作成済みです。もう一度表示することはできません。
recovery_advice = パスワード管理アプリなど、このブラウザ以外の場所に保管してください。リンクがあれば、だれでもあなたになれてしまいます。
recovery_download = ファイルに保存
recovery_revoke = リンクを無効にする
recovery_revoke_warning = リンクは使えなくなります。すでにリンクを使った端末は、あなたとして使い続けられます。
recovery_revoke_agree = 無効にする
recover = 自分のデータを復元
recover_how = このリンクで、レース、グループ、サーバーに保存した記録をこの端末に引き継ぎます。
recover_go = 復元する
recover_unknown = この復元リンクは無効になっているか、途中で切れています。
