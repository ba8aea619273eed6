table_closed = هذه المجموعة مغلقة
table_closed_cause = حذفها مضيفها.
table_removed = أنت خارج هذه المجموعة
table_removed_cause = أبعدك المضيف. إن أعادك، فستتغير هذه الصفحة.
table_next_is_open = السباق التالي لهذه المجموعة مفتوح.
table_has_gone_on = تسابقت هذه المجموعة مجددًا بعد ذلك.
table_host_goes_on = يكفي البقاء هنا للجولة التالية.
table_join_next = الانضمام إلى المجموعة

series = جولات بالنقاط
series_length =
    { $rounds ->
        [0] سباقات منفصلة
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    }
series_round = الجولة { $round } من { $rounds }
series_summary = { $settings } · { $round }
series_after = النقاط · { $round }
series_standings = الترتيب
series_this_round = هذه الجولة
series_all = الترتيب الكامل
series_next_round = الجولة التالية
series_new = بطولة جديدة
series_points =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
series_own = أنت في المركز { $place } من { $players }، ورصيدك { series_points }.
series_up = صعود { $places }
series_down = هبوط { $places }
series_you_win = البطولة لك!
series_wins = البطولة من نصيب { $name }!
series_you_share = البطولة لك بالتعادل!
series_shared = انتهت البطولة بالتعادل!

people = الأشخاص
people_search = البحث عن اسم
people_nobody = لا أحد
people_extent = { $first }–{ $last } من { $total }
people_earlier = السابق
people_later = التالي
people_from_done = البُعد { $distance }

lead_count_in =
    { $players ->
        [0] الانضمام بمسح الرمز
       *[other] المنضمون: { $players }
    }
lead_you_are_in = تم انضمامك!
lead_needs_players = هذه الشاشة لعرضها على مجموعتك. البدء بيدك وحدك.
lead_host_starts = المضيف هو من يبدأ السباق.
lead_lock = قفل
lead_unlock = فتح
lead_start = بدء
lead_start_round = بدء الجولة { $round }
lead_play = اللعب معهم
lead_count_done = أكمل { $done }{ "\u00A0" }من{ "\u00A0" }{ $players }
lead_featured = الأقرب: { $name }
lead_join_next = لدخول الجولة التالية:
lead_end_now = الإنهاء الآن
lead_end_warning = سيُحدَّد مركز كل لاعب حسب لوحته كما هي الآن.
lead_end_agree = إنهاء السباق
lead_name = الاسم
lead_remove = إبعاد
lead_remove_warning = سيتم إبعاد { $name } عن هذه المجموعة، وإزالة الاسم من كل الشاشات.
lead_readmit = السماح بالعودة
lead_hand_on = تسليم الاستضافة
lead_hand_on_warning = ستنتقل قيادة هذه المجموعة منك إلى { $name }.
lead_sheet = تنزيل النتائج
lead_clear = تصفير النقاط
lead_clear_warning = ستُمحى كل النقاط والانتصارات والنتائج القابلة للتنزيل.
lead_delete = حذف هذه المجموعة
lead_delete_warning = سيُمحى رابطها وقائمة أفرادها ونقاطها نهائيًا.
