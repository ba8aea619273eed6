privacy = プライバシー
privacy_intro = 登録も、広告も、トラッキングもありません。メールアドレスや年齢はたずねず、ほかのサイトからは何も読み込みません。

privacy_kept = 保存するものと期間
privacy_cookie = あなたを見分けるための、乱数が入ったCookie
privacy_cookie_time = 最後のプレイから1年間です。
privacy_results = 各レースと挑戦状：入力した名前、動かした手、タイム、順位
privacy_ratings = レート、ベストタイム、デイリー盤面、アイコン、公開名（ある場合）
privacy_tables = 各グループ：メンバーの名前、得点、最近の結果
privacy_copy = 記録のコピー（希望した場合のみ）
privacy_device = あなたの端末内の記録と設定
privacy_device_time = あなたかブラウザが消去するまでです。
privacy_until_deleted = データを削除するまでです。
privacy_days = { $days }日間
privacy_for_days = { privacy_days }です。
privacy_tables_time = 最後のレースから{ privacy_days }です。
privacy_copy_until_deleted = 保存をやめるか、データを削除するまでです。
privacy_copy_days = 保存をやめるか、使わないまま{ privacy_days }が過ぎるまでです。

privacy_seen = 見られる人
privacy_seen_by = レースのリンクを持っている人は、そこで入力された名前を見られます。グループのホストは、その結果をダウンロードできます。ランキングは公開され、自分で名前を決めないかぎり、自動でついた名前が表示されます。このサーバーの運営者は、保存されているものをすべて読めます。
privacy_address = 不正利用を防ぐため、ネットワークアドレスごとのリクエスト数をメモリ上で数えています。このゲームがアドレスを保存したりログに残したりすることはありませんが、手前にあるネットワークやプロキシが残すことはあります。

privacy_deleting = 削除するには
privacy_delete_how = 自分の端末で[マイページ]を開き、「{ data_delete }」を押してください。すぐに削除されます。その前に、すべてをダウンロードすることもできます。過去のレースには、あなたの手と順位が「元プレイヤー」として残ります。
privacy_no_backups = このゲームが自動でバックアップを作ることはありません。運営者が作ったバックアップがある場合、その内容は変わりません。
privacy_backups =
    { $count ->
        [1] バックアップは毎日作られ、最新の1つが保管されます。削除したデータも、それが置きかわるまでは残ります。
       *[other] バックアップは毎日作られ、最新の{ $count }個が保管されます。削除したデータも、それらが置きかわるまでは残ります。
    }

privacy_operator = このサーバーの運営者
privacy_no_contact = 連絡先は示されていません。リンクをくれた人にたずねてください。
