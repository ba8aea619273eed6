ranks_times = タイム
ranks_ratings = レート
ranks_dailies = デイリー

leaderboard_times = ベストタイム
leaderboard_when = 期間
leaderboard_today = 今日
leaderboard_week = 今週
leaderboard_all = 全期間
leaderboard_shuffle = { shuffle_name }シャッフル
leaderboard_empty = まだだれもいません。
leaderboard_no_time = { $size } { shuffle_word }のレート戦でのタイムがありません。デイリー、挑戦状、CPUとのレースは対象外です。
leaderboard_no_rating = { $size } { shuffle_word }のレート戦をまだしていません。レート戦には、CPU以外の相手が必要です。
leaderboard_no_time_lately =
    { $period ->
        [today] 「全期間」にはタイムがありますが、今日はまだありません。
       *[week] 「全期間」にはタイムがありますが、今週はまだありません。
    }
leaderboard_no_race_lately =
    { $period ->
        [today] 「全期間」にはのっていますが、今日は対象のレースをしていません。
       *[week] 「全期間」にはのっていますが、今週は対象のレースをしていません。
    }
leaderboard_times_caution = 人の速さまで落としたソルバーは防げません。タイムは手順を見て判断してください。
leaderboard_ratings_caution = レートは5レース目から表示されます。人の速さまで落としたソルバーは防げません。
leaderboard_about = しくみ
leaderboard_about_times = リンクのあるベストタイムは、だれでもプレイを見たり、その記録とレースしたりできます。元のレースやライバルが表示されることはありません。
leaderboard_about_ratings = レートは、順位からわかる実力から、その不確かさの3倍を引いた値です。サイズごとに別々につきます。
leaderboard_limit = 制限速度（通常は毎秒{ $limit }手）で防げるのは、プログラムによる一瞬のゴールだけです。1人2役でレースすることは防げません。日と週は、UTCの0時に切りかわります。
leaderboard_names = [マイページ]で名前を決めないかぎり、自動でついた名前で表示されます。名前を通報するには、その横のタグを運営者に伝えてください。

ranking_rank = 順位
ranking_rating = レート
ranking_new = 新規

best = ベストタイム
best_set = { $size } { shuffle_word }、{ $date }
best_watch = 見る
best_gone = その記録は公開されていません
best_gone_cause = 結果の期限が過ぎたか、プレイヤーがランキングからぬけたか、リンクがまちがっています。

date = { $year }年{ date_recent }
date_recent = { $month }月{ $day }日
date_month = { $year }年{ $month }月
date_weekday =
    { $weekday ->
        [0] 月
        [1] 火
        [2] 水
        [3] 木
        [4] 金
        [5] 土
       *[other] 日
    }
