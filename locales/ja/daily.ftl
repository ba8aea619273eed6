daily = デイリー盤面
daily_today = 今日の盤面
daily_next =
    { $hours ->
        [0] { $date }。次の盤面まであと{ $minutes }分です。
       *[other] { $date }。次の盤面まであと{ $hours }時間です。
    }
daily_streak = { $days }日連続
daily_play = 今日の盤面をプレイ
daily_play_note = 本番は最初の1回。合図から計ります。
daily_go_on = 続ける
daily_go_on_note = プレイの途中です。
daily_practise = 練習する
daily_practise_note = 本番は最初の1回だけです。
daily_attempt = あなたの結果
daily_so_far = 暫定{ $place }
daily_no_time = タイムなし
daily_ranking = ランキング
daily_nobody = 完成させた人はまだいません。
daily_note = プライベートウィンドウで盤面を下見できるため、このランキングは信頼で成り立っていて、レートには反映されません。ランキングは公開され、ずっと残ります。UTCの0時に盤面が変わり、シード、リプレイ、ふりかえりが公開されます。
daily_hash = 今日のシードは、次のSHA-256と一致する必要があります：{ $hash }

daily_own_place = { $time }で{ $place }でした。
daily_own_time = { $time }で完成させました。
daily_own_no_time = タイムは残りませんでした。
daily_yesterday = 昨日：{ $attempt }

dailies = 過去の盤面
dailies_offer = 最終ランキングと練習
daily_its_ranking = その日のランキング
dailies_calendar = カレンダー
dailies_earlier = 前の月
dailies_later = 次の月
dailies_today = { $date }、今日
dailies_finished = { $date }、完成
dailies_no_board = { $date }はだれもリクエストしなかったため、{ $size }の盤面はありません。
dailies_nobody = この盤面を完成させた人はいませんでした。
