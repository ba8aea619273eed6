results = 結果
place_ordinal =
    { $form ->
       *[other] { $place }位
    }

headline_done = 完成！
headline_not_finished = ナイストライ
headline_not_finished_spoken = ナイストライ。盤面は未完成です。
headline_nobody = 全員順位なし
headline_nobody_spoken = だれにも順位がつきませんでした。
headline_you_win = あなたの勝ち！
headline_you_win_spoken = あなたの勝ちです！
headline_wins = { $name }の勝ち
headline_wins_spoken = { $name }の勝ちです。
headline_you_share = あなたは同率1位
headline_you_share_spoken = あなたは同率1位です。
headline_shared = 同率1位で決着
headline_shared_spoken = 同率1位で決着しました。
headline_behind = { $margin }差で{ $place }
headline_place = { $place }
results_your_place = あなたは{ $seats }人中{ $place }です。

results_best =
    { $shuffle ->
        [quick] { $size } かんたんのレースで、自己ベストを{ $margin }更新！
       *[full] { $size }のレースで、自己ベストを{ $margin }更新！
    }
own_story_first =
    { $rows ->
        [1] だれよりも早く1段目をそろえました。
       *[other] だれよりも早く{ $rows }段そろえました。
    }
own_story_ahead = { $name }より{ $margin }早くゴールしました。
own_story_behind = { $name }に{ $margin }届きませんでした。
own_story_level = { $name }とまったく同じタイムでした。
own_story_winner = { $name }が{ $time }で勝ちました。
own_story_time = { $time }、{ moves }で完成させました。
own_story_near =
    { $rows ->
        [0] 完成まで残り{ moves }でした。
        [1] 1段目をそろえ、完成まで残り{ moves }でした。
       *[other] { $rows }段そろえ、完成まで残り{ moves }でした。
    }
own_story_settled = タイルを{ $settled }枚そろえました。

ending_time_limit = 制限時間になり、レースが終わりました。
ending_time_called = 全員がゴールする前に、レースが打ち切られました。
results_all = 全{ $seats }人の順位
ending_wait = ゴール後の待ち時間が終わりました。
results_order = 未完成の盤面の順位は、コース上の位置ではなく、残り手数で決まります。

standings_place = 順位
standings_seat = 名前
standings_moves = 手数
standings_from_done = 残り手数
standings_rating = [レート ]{ $rating } { $change }
standings_unrated = { $name }は参考記録です。{ $time }秒で{ moves }は、制限速度の毎秒{ $limit }手を超えています。
results_finish_unsent = 盤面は完成しましたが、最後の{ $moves }手が時間内にサーバーへ届きませんでした。順位はその分を除いて決まります。
results_moves_unsent = 最後の{ $moves }手が時間内にサーバーへ届きませんでした。順位はその分を除いて決まります。
results_charged = ゴールがサーバーに届くのが遅れたため、タイムに{ $time }秒加算されました。

saving_not_yet = この結果はまだ保存されていません。サーバーが引き続き保存を試みます。
saving_rating = { $size }のレートは{ $rating }（{ $change }）です。

reveal = 盤面
reveal_sealed = シード、リプレイ、ふりかえりは、UTCの0時に公開されます。
reveal_unproven = ソルバーを読み込めなかったため、最短の手順はわかりません。再戦すると、もう一度読み込みます。
reveal_dealt = { $size }、{ shuffle_word }シャッフル
reveal_seed = シード { $seed }
reveal_par_beaten = { $name }が{ $moves }手で、基準手数を切りました！
reveal_play_again = もう一度プレイ

rematch = 再戦
rematch_key = Enterキーで再戦できます。
rematch_wanted = { $name }が再戦を希望しています。
results_new_rivals = 別のライバルと
results_daily_ranking = 今日のランキング
results_see_challenge = 挑戦状を見る
results_try_again = もう一度

check_start = このレースを検証
check_download = レースログを保存
check_holds = このレースに問題はありません。
check_fails = このレースには問題があります！
check_proving = 最少手数と残り手数を証明中…
check_no_solver = ソルバーを読み込めなかったため、最少手数は未検証です。
check_no_seed = この盤面にはシードがありません。
check_lobby_unseen = シードからこの盤面が作られ、ハッシュもレースログと一致します。この端末ではロビーを表示していません。
check_last_lobby_unseen = シードからこの盤面が作られ、ハッシュもレースログと一致します。この端末で表示したのは、直前のロビーではなく、それより前のものだけです。
check_lobby_seen = シードからこの盤面が作られ、ハッシュもロビーに表示されたものと一致します。
check_replayed = { $seats }人の計{ moves }を再現すると、このタイムと順位になります。
check_proven = 最少手数とすべての残り手数を、あらためて証明しました。
check_other_result = レースログが、このページの結果とちがいます。
check_other_hash = シードのハッシュが、ロビーに表示されたものと一致しません。
