token_animal = 動物
token_colour = 色
token_animal_name =
    { $animal ->
        [fox] キツネ
        [octopus] タコ
        [whale] クジラ
        [bee] ハチ
        [panda] パンダ
        [owl] フクロウ
        [lion] ライオン
        [penguin] ペンギン
        [unicorn] ユニコーン
        [koala] コアラ
        [tiger] トラ
        [dolphin] イルカ
        [hare] ウサギ
        [lizard] トカゲ
        [eagle] ワシ
        [bird] 小鳥
        [cat] ネコ
        [deer] シカ
        [frog] カエル
        [monkey] サル
        [turtle] カメ
        [bear] クマ
        [dog] イヌ
       *[buffalo] スイギュウ
    }
token_colour_name =
    { $colour ->
        [orange] オレンジ
        [pink] ピンク
        [sky] 空色
        [yellow] 黄色
        [violet] 紫
        [red] 赤
        [cyan] シアン
        [brown] 茶色
        [blue] 青
       *[grey] グレー
    }
