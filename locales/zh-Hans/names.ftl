name_former = 曾经的玩家
name_generated = { name_temper }{ name_animal }
name_temper =
    { $temper ->
        [Brave] 勇敢
        [Bright] 聪明
        [Brisk] 轻快
        [Calm] 沉着
        [Cheery] 开朗
        [Clever] 机智
        [Cosmic] 星际
        [Daring] 无畏
        [Deft] 灵巧
        [Eager] 热情
        [Fleet] 追风
        [Gentle] 温柔
        [Jolly] 欢乐
        [Keen] 敏锐
        [Lively] 活泼
        [Lucky] 幸运
        [Merry] 开心
        [Mighty] 大力
        [Nimble] 敏捷
        [Plucky] 坚强
        [Snappy] 闪电
        [Sunny] 阳光
        [Swift] 飞速
       *[Zippy] 元气
    }
name_animal =
    { $animal ->
        [Badger] 蜜獾
        [Bison] 野牛
        [Crane] 仙鹤
        [Dolphin] 海豚
        [Falcon] 猎鹰
        [Finch] 云雀
        [Fox] 狐狸
        [Gecko] 壁虎
        [Hare] 野兔
        [Heron] 白鹭
        [Ibis] 朱鹮
        [Koala] 考拉
        [Lemur] 狐猴
        [Llama] 骆驼
        [Lynx] 山猫
        [Moose] 驼鹿
        [Newt] 蝾螈
        [Otter] 水獭
        [Owl] 猫头鹰
        [Panda] 熊猫
        [Puffin] 海鹦
        [Robin] 知更鸟
        [Tiger] 老虎
       *[Wombat] 袋熊
    }
