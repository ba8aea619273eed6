part_row = { $row }段目
part_last_rows = 最後の2段
part_tile = { $tile }のタイル
part_pair = { $first }と{ $second }のタイル
part_last_three = 最後の3枚

goal_board = タイルをすべてそろえよう
goal_row = { $row }段目をそろえよう
goal_tile = { $tile }を定位置へ運ぼう
goal_pair = { $first }と{ $second }を定位置へ運ぼう

aim_home = [次は{ $tile }です。]空きマスをその定位置側のとなりへ回して、スライド。着くまでくり返しましょう。
aim_park = [{ $first }と{ $second }はいっしょに入れます。]まず{ $first }を、{ $second }の定位置に仮置きしましょう。
aim_clear = [{ $second }がじゃまです。]いま{ $first }を仮置きすると閉じこめてしまうので、先に{ $second }を{ aim_away }へ運びましょう。
aim_free = [{ $second }が閉じこめられています。]{ $first }のわきを通して外へ出し、{ aim_away }へ運びましょう。
aim_away =
    { $line ->
        [row] 定位置の2マス下
       *[column] 定位置の2マス右
    }
aim_follow =
    { $line ->
        [row] [2枚を並べます。]{ $first }はそのままにして、その下に{ $second }を運びましょう。
       *[column] [2枚を並べます。]{ $first }はそのままにして、その右に{ $second }を運びましょう。
    }
aim_turn = [ペアを回し入れます。]2枚をよけて、空きマスを{ $first }の定位置へ運びましょう。{ $first }、{ $second }の順にスライドして入れます。
aim_near = [近道があります。]{ $first }と{ $second }は、並べなくても4手以内で定位置に入ります。
aim_close = [もう少しです。]あと1手で{ $first }と{ $second }が定位置に入ります。
aim_round = [あと3枚です。]{ $first }、{ $second }、{ $third }を、定位置に入るまでぐるっと回しましょう。

coach = コーチ
coach_offer = コーチと完成させる
coach_tile = どのタイル？
coach_move = 次の1手
coach_show = お手本
coach_tap = { $tile }をタップしましょう。
coach_watch = よく見てから、自分でやってみましょう。
coach_failed = コーチを読み込めませんでした。もう一度押してください。
coach_done = よくできました！
coach_next = 次へ
coach_finished = 完成です！「学ぶ」の入門レッスンで、ステップごとに学べます。

learn_heading = 解き方を学ぼう
learn_intro = 6つの短いレッスンで、最初の1枚から4×4の完成まで進みます。
learn_start = はじめる
learn_go_on = レッスン{ $lesson }の続きへ
learn_passed = クリア
lesson_of = { $lesson }/{ $lessons }
lesson_next = 次のレッスン
lesson_name =
    { $lesson ->
        [1] 動かし方の基本
        [2] 1枚を定位置へ
        [3] 段の最後の2枚
        [4] 最後の2段
        [5] 3×3を完成
       *[6] 4×4を完成
    }
lesson_how =
    { $teaches ->
        [slide] 空きマスのとなりのタイルをタップすると、そこへスライドします。完成すると、空きマスは右下にきます。
        [run] 空きマスと同じ段か列の遠いタイルをタップすると、間のタイルもいっしょに動きます。これがまとめスライドです。ここでは2回で完成します。
        [tile] 定位置は左上の角です。タイルのとなりの、定位置に近い側へ空きマスを運んで、スライドします。また空きマスを回りこませて、くり返しましょう。
        [next] やり方は同じですが、1は動かしません。空きマスは反対側から回りこませましょう。
        [turn] 段の最後の2枚はいっしょに入れます。今回はもう並んでいるので、空きマスを2の定位置へ運び、2、3の順にタップしましょう。
        [pair] 3を角へ、4をその下へ運びます。それから、ペアを回し入れましょう。
        [swapped] 今回は2枚が入れかわっていて、4が閉じこめられています。4を角の2マス下へ運びます。それから3を仮置きして、並べ直しましょう。
        [column] 最後の2段は列ごとにそろえます。7を4の定位置に仮置きし、その右に4を並べて、回し入れましょう。残りは回すだけです。
        [columns] 13と9をペアで回し入れ、次に14と10を入れます。最後の3枚は回すだけです。
        [three] 1を定位置へ運び、次に2と3をペアで入れます。それから最後の2段をそろえましょう。
       *[four] 1段目、2段目、最後の2段の順にそろえます。そろえた段は動かさないようにしましょう。
    }
lesson_on = 次の盤面へ進みましょう。
lesson_passed = レッスン{ $lesson }をクリアしました。
lesson_last_passed = 4×4が解けました！どのサイズもやり方は同じです。次は、ちょうどいい強さのCPUとレースしましょう。

drills = ドリル
drills_intro = 1つのパートを、配置を変えて何度でも練習できます。目標は最短の手数です。成績には入りません。
drills_steps = 1ステップずつ
drill_target = そろえた段を動かさない場合、最短は{ moves }です。
drill_count = { moves } · 最短{ $shortest }手
drill_shortest = { moves }、最短です！
drill_longer = { moves }でした。最短は{ $shortest }手です。
drill_shorter = そろえた段を動かして{ moves }でした。動かさない場合、最短は{ $shortest }手です。
drill_show = 最短を見る
drill_next = 次の配置
drill_suggested = 最近の記録でいちばんの伸びしろ
drill_go = ドリルへ

stages = ステージ別
stages_looking = 記録を調べています…
stages_failed = コーチを読み込めませんでした。
stages_praise = 解き方どおりにうまく進められました。あなたは{ moves }でした。各ステージを同じ配置から始めると、コーチは{ $method }手です。
stages_time = 考えた時間は{ $thinking }、動かした時間は{ $moving }でした。
stages_not_by_rows = 上の段といっしょに下のタイルも定位置に入ったため、この記録は段ごとには評価しません。
stages_shortest = 最短
stages_thinking = 思考
stages_moving = 操作
stages_unfinished = 未完成
stages_shortest_note = 「最短」は、そのパートを始めた配置から、そろえた段を動かさずに解く手数です。
stages_thinking_note = 「思考」（考えた時間）は、手を止めた時間のうち、ふだんの間隔の2倍を超えた分です。
focus = 次の課題：{ $part }
focus_gain = いちばんの伸びしろ：{ $part }
focus_none = 特に苦手なパートはありません。スピードを上げていきましょう。
focus_stopped = ここで止まりました。
focus_moves = { moves }かかりました。最短は{ $shortest }手です。
focus_thinking = ここでいちばん長く、{ $time }考えました。タイルを動かしながら、次のタイルを探しましょう。
focus_again = このパートをもう一度
