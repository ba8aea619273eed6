race = レース
race_go = スタート！
race_put_in_order = タイルをそろえましょう。
race_has_head_start = あなたは{ $duration }の先行スタートです。
race_gives_head_start = 相手は{ $duration }の先行スタートです。
race_daily_counts = 今日の盤面です。この1回が本番です。
race_daily_practice = 今日の盤面の練習です。
race_from_first_move = あなたの1手目で、両方の時計が動きだします。
race_has_rows =
    { $rows ->
        [1] { $name }が1段目をそろえました。
       *[other] { $name }が{ $rows }段そろえました。
    }
race_has_finished = { $name }がゴールしました。
race_so_far = 暫定
race_done_spoken = { $time }で完成です。
race_place_spoken = { $time }で完成、暫定{ $place }です。
race_seconds_left = 残り{ $seconds }秒です。
race_gave_up = リタイアしました。
race_time_left = 残り{ $time }
race_others_have = ほかの人は残り{ $time }
race_finish_sending = ゴールを送信中…
race_finish_unsent = 完成しましたが、まだ送信できていません。時間内に届いた場合だけ、ゴールになります。
race_placing = 順位を集計中…
race_settling = タイムアップ！順位を集計中…
race_settling_offline = タイムアップ！動かした手は、サーバーがもどるまで保管されます。
race_give_up = リタイア
race_give_up_warning = いまの盤面で順位が決まります。
race_give_up_agree = リタイアする
race_leave = 退出

track = コース
track_settled = { $tiles }枚中{ $settled }枚そろっています
track_away = 離席中
track_more = ほか{ $players }人

rivals = ライバル
rivals_boards = 盤面
rivals_show = ライバルを表示
rivals_hide = ライバルを隠す
rivals_more = +{ $rivals }[人のライバル]
rival_away = { $moves }手、離席中

watching = 観戦中
watching_seat_offered = 再戦には参加できます。
watching_next_round = 次のラウンドから参加します。
watching_seat_if_free = 空きが出たら参加できます。
watching_find_another = ほかのレースを探す

connection_connecting = 接続中…
connection_slow = 低速通信
connection_reconnecting = 再接続中…
other_tab = 別のタブで開いています
other_tab_cause = レースは新しいタブに移りました。
other_tab_take_back = ここでプレイ

name_earlier_solve = { $name }（過去）
