name_former = لاعب سابق
name_generated = { name_animal } { name_temper }
name_temper =
    { $temper ->
        [Brave] شجاع
        [Bright] لامع
        [Brisk] نشيط
        [Calm] هادئ
        [Cheery] بشوش
        [Clever] ذكي
        [Cosmic] فضائي
        [Daring] جريء
        [Deft] ماهر
        [Eager] متحمس
        [Fleet] سبّاق
        [Gentle] لطيف
        [Jolly] ضاحك
        [Keen] نبيه
        [Lively] حيوي
        [Lucky] محظوظ
        [Merry] مرح
        [Mighty] قوي
        [Nimble] رشيق
        [Plucky] مقدام
        [Snappy] يقظ
        [Sunny] مشرق
        [Swift] سريع
       *[Zippy] منطلق
    }
name_animal =
    { $animal ->
        [Badger] غُرير
        [Bison] بيسون
        [Crane] كُركي
        [Dolphin] دلفين
        [Falcon] صقر
        [Finch] حسّون
        [Fox] فنك
        [Gecko] تنين
        [Hare] أرنب
        [Heron] بلشون
        [Ibis] نورس
        [Koala] كوالا
        [Lemur] ليمور
        [Llama] غزال
        [Lynx] وشق
        [Moose] أيّل
        [Newt] سمندل
        [Otter] قندس
        [Owl] هدهد
        [Panda] باندا
        [Puffin] بطريق
        [Robin] بلبل
        [Tiger] نمر
       *[Wombat] كنغر
    }
