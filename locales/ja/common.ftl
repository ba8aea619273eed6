app_name = Tilerace
page_title = { $title } · { app_name }

between_items = { "、" }
between_sentences = { "" }

decimal_mark = .
signed = { $sign }{ $number }

moves = { $moves }手
shuffle_word =
    { $shuffle ->
        [quick] かんたん
       *[full] フル
    }
shuffle_name =
    { $shuffle ->
        [quick] かんたん
       *[full] フル
    }
shuffle_meaning =
    { $shuffle ->
        [quick] 軽くまぜるので、早く解けます。
       *[full] すみずみまでまぜます。
    }
size_and_shuffle = { $size } { shuffle_word }
computer_name =
    { $level ->
        [beginner] 見習いボット
        [casual] 気楽ボット
        [steady] 堅実ボット
        [fast] 快速ボット
       *[expert] 達人ボット
    }
figure =
    { $kind ->
        [fewest] 最少{ $moves }手
       *[par] 基準{ $moves }手
    }
distance_at_least = { $moves }以上
tile_and_way =
    { $direction ->
        [up] { $tile }を上へ
        [down] { $tile }を下へ
        [left] { $tile }を左へ
       *[right] { $tile }を右へ
    }
duration_minutes = { $minutes }分
duration_seconds = { $seconds }秒
not_finished = DNF
unrated = 参考記録
gave_up = リタイア
you = あなた
your_name = あなたの名前
your_token = あなたのアイコン
fair_play = フェアプレイ

size = サイズ
shuffle = シャッフル
time = タイム
play = 再生
pause = 一時停止
resume = 再開
home = ホーム
go_home = ホームへ
cancel = キャンセル
close = 閉じる
dismiss = OK
solver_retry = ソルバーを再読み込み
download_started = { $name }をダウンロードしています。始まらないときは、テキストをコピーしてください。
download_copy = テキストをコピー
copied = コピー済み
cannot_copy = コピー不可
copy_link = リンクをコピー
copy_board = 盤面をコピー
copy_route = 手順をコピー

tabs = メニュー
tab_play = プレイ
tab_learn = 学ぶ
tab_ranks = ランキング
tab_you = マイページ

one_moment = お待ちください…
page_offline = このページにはネット接続が必要です。接続を試しています…
storage_failing = ストレージがいっぱいか、ブロックされているため、何も保存されません。
unknown_page = ページが見つかりません
unknown_page_cause = リンクを確かめるか、ホームから始めてください。
unknown_race = レースが見つかりません
unknown_race_cause = リンクが途中で切れているか、レースの期限が過ぎた可能性があります。
other_device = そのレースはこの端末にありません
other_device_cause = CPUとのレースは、プレイした端末だけに最新の5件が残ります。
sealed = UTCの0時まで非公開
sealed_cause = 今日の盤面は、日付が変わるまでリプレイ、ふりかえり、ヒントを使えません。
outdated = Tileraceが更新されました
outdated_cause = 続けるには再読み込みしてください。レースと動かした手はそのまま残ります。
outdated_reload = 再読み込み
no_board = そのリンクには盤面がありません
nothing_to_review = ふりかえる記録がまだありません
nothing_to_review_cause = ひとりで盤面を完成させてから、「ふりかえり」を押してください。
cannot_open = 開けません
