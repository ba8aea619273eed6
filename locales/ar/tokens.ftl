token_animal = الحيوان
token_colour = اللون
token_animal_name =
    { $animal ->
        [fox] ثعلب
        [octopus] أخطبوط
        [whale] حوت
        [bee] نحلة
        [panda] باندا
        [owl] بومة
        [lion] أسد
        [penguin] بطريق
        [unicorn] حصان وحيد القرن
        [koala] كوالا
        [tiger] نمر
        [dolphin] دلفين
        [hare] أرنب
        [lizard] سحلية
        [eagle] نسر
        [bird] عصفور
        [cat] قطة
        [deer] أيّل
        [frog] ضفدع
        [monkey] قرد
        [turtle] سلحفاة
        [bear] دب
        [dog] كلب
       *[buffalo] جاموس
    }
token_colour_name =
    { $colour ->
        [orange] برتقالي
        [pink] وردي
        [sky] سماوي
        [yellow] أصفر
        [violet] بنفسجي
        [red] أحمر
        [cyan] فيروزي
        [brown] بني
        [blue] أزرق
       *[grey] رمادي
    }
