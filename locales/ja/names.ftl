name_former = 元プレイヤー
name_generated = { name_temper }{ name_animal }
name_temper =
    { $temper ->
        [Brave] 勇気の
        [Bright] きらきら
        [Brisk] きびきび
        [Calm] おだやか
        [Cheery] にこにこ
        [Clever] かしこい
        [Cosmic] 宇宙の
        [Daring] 冒険
        [Deft] 器用な
        [Eager] わくわく
        [Fleet] 疾風の
        [Gentle] やさしい
        [Jolly] ゆかいな
        [Keen] ひらめき
        [Lively] 元気な
        [Lucky] 幸運の
        [Merry] るんるん
        [Mighty] 力もち
        [Nimble] 身軽な
        [Plucky] がんばる
        [Snappy] てきぱき
        [Sunny] ひだまり
        [Swift] すばやい
       *[Zippy] すいすい
    }
name_animal =
    { $animal ->
        [Badger] アナグマ
        [Bison] バイソン
        [Crane] ツル
        [Dolphin] イルカ
        [Falcon] ハヤブサ
        [Finch] カナリア
        [Fox] キツネ
        [Gecko] ヤモリ
        [Hare] ウサギ
        [Heron] ハクチョウ
        [Ibis] トキ
        [Koala] コアラ
        [Lemur] リス
        [Llama] ラマ
        [Lynx] ヤマネコ
        [Moose] ヘラジカ
        [Newt] イモリ
        [Otter] カワウソ
        [Owl] フクロウ
        [Panda] パンダ
        [Puffin] パフィン
        [Robin] コマドリ
        [Tiger] トラ
       *[Wombat] ウォンバット
    }
