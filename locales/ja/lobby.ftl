lobby = ロビー
lobby_dealing = 盤面を用意しています…
lobby_own = あなたのレース
lobby_invited = { $name }さんからレースへの招待です
lobby_players = プレイヤー
lobby_joined = { $name }が参加しました。
lobby_watchers = 観戦中：{ $names }
lobby_other_watchers = ほか{ $watchers }人
lobby_locked = 参加の受付はしめきられています。
lobby_generated_names = 全員、自動でついた名前を使います。
lobby_head_start = 先行スタートがあるため、レートはつきません。
lobby_needs_pacer = レースの相手にCPUを追加しましょう。
lobby_needs_rival = 友だちを招待するか、CPUを追加しましょう。
lobby_others_ready = ほかの人は全員、準備OKです。
lobby_count_ready = { $seats }人中{ $ready }人が準備OK
lobby_sit = レースに参加
lobby_ready = 準備OK
lobby_undo_ready = 準備中にもどす
lobby_start = すぐ始める
lobby_change_token = アイコンを変更
lobby_preferences = 音と操作

invite = 友だちを招待
invite_enlarge = QRコードを拡大
invite_code = スキャンかコード入力
invite_share = リンクを共有
invite_to_race = Tileraceでレースしよう！
invite_this_network = このリンクは、このネットワーク内でしか使えません。友だちも同じWi-Fiにつなぐ必要があります。
invite_this_device = サーバーがネットワークに公開されていないため、このリンクはこの端末でしか使えません。

seat_ready = 準備OK
seat_away = 離席中
seat_not_ready = 準備中
mark_you = あなた
mark_host = ホスト
mark_removed = 退場
mark_practice = 練習
mark_wins = { $wins }勝
mark_head_start = { $duration }先行

watching_chose = このレースを観戦しています。
watching_came_late = レースがもう始まっていたため、観戦になりました。
watching_table_full = レースが満員だったため、観戦になりました。
watching_in_line = 参加の順番待ちで、いま{ $place }です。
watching_locked = 参加がしめきられていたため、観戦になりました。
watching_absent = 離席していたため、観戦になりました。
watching_removed = ホストがあなたをレースから外したため、観戦になりました。
watching_not_ready = 準備ができる前にレースが始まったため、観戦になりました。

lobby_goal = 先にこの形にしたら勝ち
lobby_summary =
    { $shuffle ->
        [quick] { $size } { shuffle_word } · { $limit }
       *[full] { $size } · { $limit }
    }
lobby_change = 変更
lobby_more = 詳細
lobby_settings = このレース
lobby_shuffle_meaning = 「かんたん」は盤面を軽くまぜるシャッフルで、レースが短くなります。
lobby_time_limit = 制限時間
lobby_wait = ゴール後の待ち時間
lobby_wait_for_everyone = 最後まで待つ
lobby_watch = 観戦する
lobby_sealed_hash = 盤面はレースの前に決められ、封印されます。シードは終了時に公開され、次のSHA-256と一致する必要があります：{ $hash }
lobby_remove = { $name }を外す
lobby_remove_warning = { $name }をこのレースから外します。
lobby_remove_agree = 外す
hosting_computer = CPU
hosting_add_computer = CPUを追加
hosting_about = 約{ $time }
hosting_your_pace = あなた向け
hosting_lock = 参加の受付をしめきる
hosting_generate_names = 自動でつく名前だけにする
hosting_head_starts = 先行スタートのプレイヤーには、盤面が早めに表示されます。そのレースにはレートがつきません。
hosting_head_start_for = { $name }の先行スタート
hosting_no_head_start = 先行なし
