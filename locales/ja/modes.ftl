quick = クイックマッチ
quick_looking = ライバルを探しています
quick_alone = { $size }で待っているのは、あなただけです。
quick_waiting = { $size }で{ $players }人が待っています。
quick_about_to_start = まもなくレースが始まります。
quick_race_computers = かわりにCPUとレース
quick_stop = 探すのをやめる

ghost = 挑戦状
ghost_own = あなたの挑戦状
ghost_challenges = { $name }さんからの挑戦状
ghost_size_and_moves = { $size }、{ moves }
ghost_practice_known = この記録は練習です。新しく配られた盤面ではありません。
ghost_practice_repeated = この記録は練習です。1回目のプレイではありません。
ghost_practice_aided = この記録は練習です。手助けを使っています。
ghost_practice_paused = この記録は練習です。一時停止をしています。
ghost_same_board = 同じ盤面でプレイします。結果は{ $name }さんにも伝わります。
ghost_race = この記録とレース
ghost_race_own = 自分の記録とレース
ghost_sent_as = 「{ $name }」の名前で送られます。
ghost_show_link = リンクとQRコード
ghost_invite = 友だちに送る
ghost_invite_text = Tileraceで、このタイムに勝てますか？
ghost_tries = 挑戦した人
ghost_no_tries = まだだれも挑戦していません。このページは「マイページ」からまた開けます。
ghost_latest_tries = 全{ $tries }件のうち、最新の{ $shown }件です。
ghost_try =
    { $outcome ->
        [unrated] 参考記録
        [unfinished] 未完成
        [won] 1位
       *[lost] 2位
    }
ghost_try_again = { ghost_try }（練習）
