fault_version = このリリースで読めるのは、バージョン{ $version }のレースログだけです。
fault_size = 盤面が{ $size }ではありません。
fault_commitment = シード、サイズ、シャッフルから求めたハッシュが、ロビーのものと一致しません。
fault_dealer = このリリースには、盤面の生成方式{ $dealer }がありません。
fault_board = シードからこの盤面は作られません。
fault_kind_word =
    { $kind ->
        [fewest] 最少手数
       *[par] 基準手数
    }
fault_claim_kind = { $size }の盤面に{ fault_kind_word }はありません。
fault_claim_moves = { fault_kind_word }は{ $given }とされていますが、その手順は{ moves }です。
fault_claim_route = { fault_kind_word }の手順では盤面が完成しません。
fault_no_seats = プレイヤーがいません。
fault_seat_twice = プレイヤー{ $seat }が重複しています。
fault_moves = プレイヤー{ $seat }は{ moves }とされていますが、その手順は{ $found }手です。
fault_time_count = プレイヤー{ $seat }は{ moves }ですが、時刻は{ $times }個あります。
fault_times_backwards = プレイヤー{ $seat }の時刻が逆もどりしています。
fault_before_start = プレイヤー{ $seat }が、自分のスタートより前に動かしています。
fault_after_finish = プレイヤー{ $seat }の{ $nth }手目が、ゴールよりあとになっています。
fault_illegal_move = プレイヤー{ $seat }の{ $nth }手目は動かせない手です。
fault_position = プレイヤー{ $seat }の手をたどっても、その配置になりません。
fault_finish_missing = プレイヤー{ $seat }は盤面を完成させていますが、ゴールしたことになっていません。
fault_false_finish = プレイヤー{ $seat }はゴールしたことになっていますが、その手では盤面が完成しません。
fault_finished_and_gave_up = プレイヤー{ $seat }が、ゴールとリタイアの両方をしています。
fault_time = プレイヤー{ $seat }のタイムは{ $given }ミリ秒とされていますが、最後の手の時刻と加算分を合わせると{ $found }ミリ秒です。
fault_should_be_unrated = プレイヤー{ $seat }は制限速度を超えていますが、参考記録になっていません。
fault_should_be_rated = プレイヤー{ $seat }は参考記録になっていますが、制限速度を守っています。
fault_bound_too_low = プレイヤー{ $seat }の残り手数は{ $given }とされていますが、どの探索で証明される値よりも小さくなっています。
fault_not_level = プレイヤー{ $seat }の残り手数が、それより小さい下限値と同列になっていません。
fault_distance = プレイヤー{ $seat }の残り手数は{ $given }とされていますが、実際は{ $found }です。
fault_place = プレイヤー{ $seat }は{ $given }位とされていますが、タイム、残り手数、手数から求めると{ $found }位です。
fault_place_missing = プレイヤー{ $seat }は順位なしとされていますが、タイム、残り手数、手数から求めると{ $found }位です。
fault_place_extra = プレイヤー{ $seat }は{ $given }位とされていますが、タイム、残り手数、手数から求めると順位なしです。
fault_order = プレイヤーが順位どおりに並んでいません。
fault_wait = 待ち時間が、最初のゴールと同時に始まっていません。
fault_deadline = プレイヤー{ $seat }のタイムが、期限の{ $deadline }ミリ秒を過ぎています。
fault_ending = レースの終わり方が、プレイヤーのタイムと合いません。
fault_fewest_disproved = 最少手数は{ $given }とされていますが、最短の手順は{ moves }です。
fault_distance_disproved = プレイヤー{ $seat }の残り手数は{ $given }とされていますが、最短の手順は{ moves }です。
