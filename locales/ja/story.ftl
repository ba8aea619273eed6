story_result = 結果
story_play_on = 続けて遊ぶ

replay = リプレイ
replay_done_in = ✓ { moves }
replay_route = 手順
replay_in_slidysim = slidysimで開く
replay_pace =
    { $who ->
        [you] { replay_claimed_route }は、あなたのペースで進みます。
       *[other] { replay_claimed_route }は、{ $name }のペースで進みます。
    }
replay_claimed_route =
    { $kind ->
        [fewest] 最少手数の手順
       *[par] 基準手数の手順
    }
replay_step_back = 1つ前
replay_step_on = 1つ先
replay_speed = 速さ

review = ふりかえり
review_no_solver = ソルバーを読み込めませんでした。

chart_exact = 残り手数（正確な値）
chart_bound = 残り手数（下限）
chart_start = スタート
chart_measuring = すべての配置を計算中…
chart_key = 点は手数をロスしたところです。タップすると、その配置を見られます。
chart_key_with_lead = 点は手数をロスしたところ、帯はリードしていた人です。どちらもタップできます。
chart_key_bound = 点は、動かしたあと元の配置にもどったところです。
chart_key_bound_with_lead = 点は、動かしたあと元の配置にもどったところです。帯は、だれの線がいちばん下かを示します。

losses_no_move =
    { $who ->
        [you] あなたは1手も動かしていません。
       *[other] { $name }は1手も動かしていません。
    }
losses_none =
    { $who ->
        [you] あなたは1手もロスしていません。
       *[other] { $name }は1手もロスしていません。
    }
losses_some = 完ぺきな手順なら{ moves }減らせます。特に大きいのはここです：
losses_chip = { $nth }手目：{ $change }
losses_none_bound = ロスだと証明された手はありません。
losses_some_bound = { moves }は、元の配置にもどっただけでした：

lead_kept =
    { $who ->
        [you] あなたは一度もぬかれませんでした。
       *[other] { $name }は一度もぬかれませんでした。
    }
lead_kept_bound =
    { $who ->
        [you] あなたの線を下回った線はありません。
       *[other] { $name }の線を下回った線はありません。
    }
lead_changes_bound = ほかの線がいちばん下になったところ：
lead_changes = トップが{ $changes }回入れかわりました：
lead_last_changes = トップが{ $changes }回入れかわりました。最後の数回はこちらです：
lead_chip = { $time }：{ $name }
lead_note = 選ぶと、ぬかれたプレイヤーの直前のミスが開きます。

moment = 選んだ配置
moment_move =
    { $who ->
        [you] あなたの{ $nth }手目（{ $time }）
       *[other] { $name }の{ $nth }手目（{ $time }）
    }
moment_end =
    { $who ->
        [you] あなたの最後の配置
       *[other] { $name }の最後の配置
    }
moment_distance = 残り{ $distance }手です。
moment_bound = 残り{ $distance }手以上です。
moment_slid = { tile_and_way }スライドしました。
moment_lost =
    { $more ->
        [0] { tile_and_way }スライドして、{ moves }ロスしました。
       *[other] { tile_and_way }スライドし、さらに{ $more }手まちがった方向へ動かして、{ moves }ロスしました。
    }
moment_looking = もっとよい手を探しています…
moment_better = おすすめは、{ tile_and_way }スライドです。
moment_detour = { tile_and_way }スライドしましたが、{ moves }でこの配置にもどりました。
moment_copy = コピー：

splits = スプリット
splits_done = 完成
splits_note = スプリットは、上からその段までが初めてそろった時点のタイムです。
