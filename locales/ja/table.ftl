table_closed = このグループは終了しました
table_closed_cause = ホストがグループを削除しました。
table_removed = このグループから外れています
table_removed_cause = ホストがあなたを外しました。ホストが再参加を認めると、このページが切りかわります。
table_next_is_open = このグループの次のレースに参加できます。
table_has_gone_on = このグループは、そのあともレースをしています。
table_host_goes_on = このまま次のラウンドをお待ちください。
table_join_next = グループに参加

series = ラウンド数（得点制）
series_length =
    { $rounds ->
        [0] 1レースずつ
       *[other] { $rounds }ラウンド
    }
series_round = ラウンド{ $round }/{ $rounds }
series_summary = { $settings } · { $round }
series_after = 得点 · { $round }
series_standings = 順位表
series_this_round = このラウンド
series_all = 全員の順位
series_next_round = 次のラウンド
series_new = 新しいシリーズ
series_points = { $points }点
series_own = あなたは{ series_points }で、{ $players }人中{ $place }です。
series_up = { $places }位アップ
series_down = { $places }位ダウン
series_you_win = あなたがシリーズ優勝！
series_wins = { $name }がシリーズ優勝！
series_you_share = あなたはシリーズ同点優勝！
series_shared = シリーズは同点優勝！

people = メンバー
people_search = 名前で探す
people_nobody = だれもいません
people_extent = { $total }人中{ $first }〜{ $last }人目
people_earlier = 前へ
people_later = 次へ
people_from_done = 残り手数{ $distance }

lead_count_in =
    { $players ->
        [0] スキャンして参加
       *[other] { $players }人が参加中
    }
lead_you_are_in = 参加できました！
lead_needs_players = この画面をグループのみんなに見せてください。スタートできるのはあなただけです。
lead_host_starts = ホストがレースを始めます。
lead_lock = しめきる
lead_unlock = 受付再開
lead_start = スタート
lead_start_round = ラウンド{ $round }を開始
lead_play = 自分も参加
lead_count_done = 完成 { $done }/{ $players }
lead_featured = 完成間近：{ $name }
lead_join_next = 次から参加：
lead_end_now = すぐ終了
lead_end_warning = 全員、いまの盤面で順位が決まります。
lead_end_agree = レースを終了
lead_name = 名前
lead_remove = 外す
lead_remove_warning = { $name }をこのグループから外し、すべての画面から名前を消します。
lead_readmit = 再参加を許可
lead_hand_on = ホストにする
lead_hand_on_warning = あなたのかわりに、{ $name }がこのグループのホストになります。
lead_sheet = 結果をダウンロード
lead_clear = 得点をリセット
lead_clear_warning = 得点、勝ち数、ダウンロードできる結果がすべて消えます。
lead_delete = このグループを削除
lead_delete_warning = リンク、メンバー、得点が完全に消えます。
