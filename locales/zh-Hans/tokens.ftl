token_animal = 动物
token_colour = 颜色
token_animal_name =
    { $animal ->
        [fox] 狐狸
        [octopus] 章鱼
        [whale] 鲸鱼
        [bee] 蜜蜂
        [panda] 熊猫
        [owl] 猫头鹰
        [lion] 狮子
        [penguin] 企鹅
        [unicorn] 独角兽
        [koala] 考拉
        [tiger] 老虎
        [dolphin] 海豚
        [hare] 野兔
        [lizard] 蜥蜴
        [eagle] 老鹰
        [bird] 小鸟
        [cat] 小猫
        [deer] 小鹿
        [frog] 青蛙
        [monkey] 猴子
        [turtle] 海龟
        [bear] 小熊
        [dog] 小狗
       *[buffalo] 水牛
    }
token_colour_name =
    { $colour ->
        [orange] 橙色
        [pink] 粉色
        [sky] 天蓝色
        [yellow] 黄色
        [violet] 紫色
        [red] 红色
        [cyan] 青色
        [brown] 棕色
        [blue] 蓝色
       *[grey] 灰色
    }
