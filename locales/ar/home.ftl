home_motto = هيا نرتّب القطع. [الفوز للأسرع.]
race_friends = سباق مع أصدقائك
race_computer = سباق مع الحاسوب
home_host = استضافة مجموعة
you_are_offline = لا اتصال لديك. سباق الأصدقاء يحتاج إلى اتصال، أما الحاسوب فلا.

warm_up = لوحة الإحماء
warm_up_try = لنجرّب: ننقر القطعة { $tile }
warm_up_try_before_race = إحماء: ننقر القطعة { $tile }
warm_up_tap = والآن القطعة { $tile }
warm_up_tap_run = ننقر { $tile } لتنزلق قطعتان معًا
warm_up_order = نرتّب من 1 إلى 8، والفراغ في الآخر
warm_up_order_before_race = إحماء: نرتّب من 1 إلى 8
warm_up_done = ترتّبت! هكذا يُكسب السباق.

home_back_to_race = العودة إلى سباقك
home_race_running = بدأ سباقك بحجم { $size }
home_race_lobby = كنت في غرفة انتظاره
home_back_to_game = العودة إلى لعبتك

home_own_table = مجموعتك
home_table_of = مجموعة { $name }
home_table_line =
    { $people ->
        [zero] { $people } شخص · { $date }
        [one] شخص واحد · { $date }
        [two] شخصان · { $date }
        [few] { $people } أشخاص · { $date }
        [many] { $people } شخصًا · { $date }
       *[other] { $people } شخص · { $date }
    }

home_daily_open =
    { $hours ->
        [0] الساعة الأخيرة
       *[other] تبقّى { $hours } س
    }
home_daily_done =
    { $hours ->
        [0] تمّت. التالية قريبًا
       *[other] تمّت. التالية بعد { $hours } س
    }
home_streak =
    { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
home_waiting = { $players } في انتظار سباق { $size }

home_alone = اللعب بمفردك
home_size = { $size }[ بخلط { shuffle_word }]
home_go_on = متابعة

home_have_code = لديك رمز؟
home_join = الانضمام إلى سباق
home_no_code = لا رمز لديك؟ يمكنك التسابق مع من يبحث عن منافس.
race_code = رمز السباق
race_code_prompt = رمز أو رابط
race_code_join = انضمام
race_code_unknown = لا يوجد سباق بالرمز { "\u2066" }{ $code }{ "\u2069" }. يُرجى التأكد منه مع صديقك.
race_code_other_link = هذا ليس رابط سباق.
