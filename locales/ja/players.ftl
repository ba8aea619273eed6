profile_offline = レートやそのほかの設定には、ネット接続が必要です。接続を試しています…
profile_private = 自分だけに見えるページです。
profile_tag = このサーバーの運営者は、あなたをタグ{ $tag }で識別します。
profile_change_token = アイコン変更
profile_rating = { $size }のレート { $rating }
profile_rated_races = レート戦{ $races }回
profile_rating_to_come = { $size }のレートは5レース後に表示されます
profile_rating_so_far = 今のところ{ $rating }ですが、大きく変わることがあります。
profile_rating_chart = 最近のレースでは{ $least }〜{ $most }
profile_rating_range = 最低{ $least }、最高{ $most }
profile_bests = レースでのベスト
profile_ghosts = あなたの挑戦状
profile_tries = 挑戦{ $tries }回
profile_mode =
    { $mode ->
        [computer] { $size } CPU戦
        [quick] { $size } クイックマッチ
        [challenge] { $size } 挑戦状
        [daily] { $size } デイリー盤面
       *[friends] { $size } 友だちと
    }
profile_place = { $of }人中{ $place }
profile_practice = 練習
profile_unrated = 参考記録
profile_unfinished = 未完成
profile_unranked = 順位なし

public_name = 公開名
public_name_shown = ランキングでは{ $name }と表示されます。
public_name_barred = このサーバーの運営者が、あなたをランキングから外しました。
public_name_hidden = このサーバーの運営者が、あなたの入力した名前を非表示にしました。
public_name_advice = ランキングはだれでも見られます。あなたのベストタイムも、だれでも再生したり、レースの相手にしたりできます。フルネームは使わないでください。
public_name_prompt = 名前
public_name_publish = 公開する
public_name_withdraw = 自動でつく名前にもどす

data = あなたのデータ
data_note = 削除すると、サーバーからはレート、タイム、記録、名前が、この端末からは記録が消えます。過去のレースでは「元プレイヤー」と表示されます。
data_download = ダウンロード
data_delete = データを削除
data_delete_warning = レート、タイム、記録は元にもどせません。
data_delete_agree = 完全に削除する
data_deleted = データを削除しました。

carry_offer = ほかの端末で使う
carry_offer_note = 登録はいりません。このブラウザがアカウントのかわりです。コードを使えば、ほかの端末やインストールしたアプリでも、同じプレイヤーとして遊べます。
carry_get_code = コードを発行
carry_have_code = コードを入力
carry_code_advice = もう一方の端末でこれを読み取るか、その端末のホームでコードを入力してください。{ $minutes }分間、1回だけ使えます。コードがあればだれでもあなたになれてしまうので、人には見せないでください。
carry = この端末に引き継ぐ
carry_how = もう一方の端末の「マイページ」で発行したコードを使います。レートとレースも引き継がれます。
carry_has_races = この端末には、ここでプレイしたレースがあります。
carry_has_ghosts = この端末から、友だちに挑戦状を送っています。
carry_has_public_name = この端末には、すでに公開名があります。
carry_has_recovery = この端末には、すでに復元リンクがあります。
carry_has_solves = この端末の記録は、コードのプレイヤーのものになります。そのプレイヤーが記録をサーバーに保存していれば、サーバーにも入ります。自分の記録でなければ、先に「マイページ」で削除してください。
carry_warning = 別のプレイヤーのコードを使うと、これらは使えなくなります。今のプレイヤーも残すには、先にほかの端末で使えるようにするか、[データをダウンロード]してください。
carry_own_code = この端末は、すでにそのコードのプレイヤーです。コードはもう一方の端末で使ってください。
carry_code = 引き継ぎコード
carry_use = コードを使う
