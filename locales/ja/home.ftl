home_motto = タイルを順番に。[だれより早く！]
race_friends = 友だちとレース
race_computer = CPUとレース
home_host = グループを作る
you_are_offline = オフラインです。友だちとのレースにはネット接続が必要ですが、CPUとなら遊べます。

warm_up = ウォームアップの盤面
warm_up_try = ためしに{ $tile }をタップ
warm_up_try_before_race = ウォームアップ：{ $tile }をタップ
warm_up_tap = 次は{ $tile }
warm_up_tap_run = { $tile }をタップして2枚まとめて動かそう
warm_up_order = 1〜8をそろえて、空きマスは最後に
warm_up_order_before_race = ウォームアップ：1〜8をそろえよう
warm_up_done = そろいました！レースはこれで勝ちです。

home_back_to_race = レースにもどる
home_race_running = { $size }のレースが始まっています
home_race_lobby = ロビーに入っていました
home_back_to_game = ゲームにもどる

home_own_table = あなたのグループ
home_table_of = { $name }さんのグループ
home_table_line = { $people }人 · { $date }

home_daily_open =
    { $hours ->
        [0] 残り1時間以内
       *[other] 残り{ $hours }時間
    }
home_daily_done =
    { $hours ->
        [0] 完了・次はまもなく
       *[other] 完了・次は{ $hours }時間後
    }
home_streak = { $days }日
home_waiting = { $size }で{ $players }人が待機中

home_alone = ひとりで遊ぶ
home_size = { $size }[ { shuffle_word }]
home_go_on = 続き

home_have_code = コードで参加
home_join = レースに参加
home_no_code = コードがなくても、相手を探している人とレースできます。
race_code = レースのコード
race_code_prompt = コードかリンク
race_code_join = 参加
race_code_unknown = コード{ $code }のレースはありません。友だちに確かめてください。
race_code_other_link = それはレースのリンクではありません。
