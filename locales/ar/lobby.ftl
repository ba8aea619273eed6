lobby = غرفة الانتظار
lobby_dealing = جارٍ توزيع اللوحة…
lobby_own = سباقك
lobby_invited = دعوة من { $name } إلى سباق
lobby_players = اللاعبون
lobby_joined = { $name } معنا الآن.
lobby_watchers = المشاهدون: { $names }
lobby_other_watchers =
    { $watchers ->
        [zero] { $watchers } آخرون
        [one] مشاهد آخر
        [two] اثنان آخران
        [few] { $watchers } آخرون
        [many] { $watchers } آخرون
       *[other] { $watchers } آخرون
    }
lobby_locked = لا يمكن لأحد جديد الانضمام.
lobby_generated_names = للجميع أسماء تلقائية.
lobby_head_start = لا تصنيف، لوجود بداية مبكرة.
lobby_needs_pacer = تلزم إضافة حاسوب للتسابق معه.
lobby_needs_rival = يمكنك دعوة صديق أو إضافة حاسوب.
lobby_others_ready = الآخرون كلهم مستعدون.
lobby_count_ready = المستعدون: { $ready } من { $seats }
lobby_sit = الانضمام إلى السباق
lobby_ready = استعداد
lobby_undo_ready = إلغاء الاستعداد
lobby_start = البدء الآن
lobby_change_token = تغيير شارتك
lobby_preferences = الصوت والتحكم

invite = دعوة الأصدقاء
invite_enlarge = تكبير رمز QR
invite_code = بالمسح، أو بإدخال الرمز
invite_share = مشاركة الرابط
invite_to_race = هيا نتسابق في Tilerace!
invite_this_network = يعمل هذا الرابط على هذه الشبكة فقط: يحتاج أصدقاؤك إلى شبكة Wi-Fi نفسها.
invite_this_device = يعمل هذا الرابط على هذا الجهاز فقط: الخادم غير متاح لأي شبكة.

seat_ready = مستعد
seat_away = غائب
seat_not_ready = غير مستعد
mark_you = أنت
mark_host = المضيف
mark_removed = مُبعَد
mark_practice = تدريب
mark_wins =
    { $wins ->
        [zero] { $wins } فوز
        [one] فوز واحد
        [two] فوزان
        [few] { $wins } انتصارات
        [many] { $wins } فوزًا
       *[other] { $wins } فوز
    }
mark_head_start = بداية مبكرة { $duration }

watching_chose = دورك في هذا السباق هو المشاهدة.
watching_came_late = كان السباق قد بدأ، فانضممت إلى المشاهدين.
watching_table_full = كان السباق ممتلئًا، فانضممت إلى المشاهدين.
watching_in_line = دورك هو { $place } في طابور اللعب.
watching_locked = كان السباق مقفلًا، فانضممت إلى المشاهدين.
watching_absent = غبت، فانتقلت إلى المشاهدين.
watching_removed = أخرجك المضيف من السباق، فانتقلت إلى المشاهدين.
watching_not_ready = بدأ السباق قبل استعدادك، فانتقلت إلى المشاهدين.

lobby_goal = يفوز أول من يرتّبها هكذا
lobby_summary =
    { $shuffle ->
        [quick] { $size } { shuffle_word } · { $limit }
       *[full] { $size } · { $limit }
    }
lobby_change = تغيير
lobby_more = المزيد
lobby_settings = هذا السباق
lobby_shuffle_meaning = الخلط السهل يخلط اللوحة قليلًا، فيكون السباق أقصر.
lobby_time_limit = وقت السباق
lobby_wait = مهلة الآخرين للإكمال
lobby_wait_for_everyone = قدر حاجتهم
lobby_watch = المشاهدة فقط
lobby_sealed_hash = تُختار اللوحة قبل السباق وتُختم. تُعرض بذرتها في النهاية، ويجب أن تطابق بصمة SHA-256 هذه: { $hash }
lobby_remove = إبعاد { $name }
lobby_remove_warning = سيتم إبعاد { $name } عن هذا السباق.
lobby_remove_agree = إبعاد؟
hosting_computer = الحاسوب
hosting_add_computer = إضافة حاسوب
hosting_about = نحو { $time }
hosting_your_pace = بسرعتك
hosting_lock = منع انضمام الجدد
hosting_generate_names = أسماء تلقائية فقط
hosting_head_starts = البداية المبكرة تُظهر اللوحة للاعب قبل غيره. ويكون السباق حينها بلا تصنيف.
hosting_head_start_for = بداية مبكرة لصالح { $name }
hosting_no_head_start = بلا بداية مبكرة
