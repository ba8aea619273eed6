name_former = 元プレイヤー
name_generated = { name_temper }{ name_animal }
name_temper =
    { $temper ->
        [Brave] 勇気の
        [Bright] 光の
        [Brisk] そよ風
        [Calm] なごみ
        [Cheery] 笑顔の
        [Clever] 物知り
        [Cosmic] 宇宙の
        [Daring] 冒険
        [Deft] 器用な
        [Eager] 熱血
        [Fleet] 疾風の
        [Gentle] 優しい
        [Jolly] 愉快な
        [Keen] 名探偵
        [Lively] 元気な
        [Lucky] 幸運の
        [Merry] 陽気な
        [Mighty] 力もち
        [Nimble] 身軽な
        [Plucky] 不屈の
        [Snappy] 早わざ
        [Sunny] 太陽の
        [Swift] 俊足
       *[Zippy] 音速
    }
name_animal =
    { $animal ->
        [Badger] アナグマ
        [Bison] バイソン
        [Crane] ツル
        [Dolphin] イルカ
        [Falcon] タカ
        [Finch] スズメ
        [Fox] キツネ
        [Gecko] ヤモリ
        [Hare] ウサギ
        [Heron] カモメ
        [Ibis] トキ
        [Koala] コアラ
        [Lemur] リス
        [Llama] ラマ
        [Lynx] ネコ
        [Moose] シカ
        [Newt] イモリ
        [Otter] ラッコ
        [Owl] フクロウ
        [Panda] パンダ
        [Puffin] パフィン
        [Robin] ツバメ
        [Tiger] トラ
       *[Wombat] クマ
    }
