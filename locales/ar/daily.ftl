daily = اللوحة اليومية
daily_today = لوحة اليوم
daily_next =
    { $hours ->
        [0] { $date }. لوحة جديدة بعد { $minutes } د.
        [one] { $date }. لوحة جديدة بعد ساعة.
        [two] { $date }. لوحة جديدة بعد ساعتين.
        [few] { $date }. لوحة جديدة بعد { $hours } ساعات.
        [many] { $date }. لوحة جديدة بعد { $hours } ساعة.
       *[other] { $date }. لوحة جديدة بعد { $hours } ساعة.
    }
daily_streak =
    { $days ->
        [zero] المواظبة: { $days } يوم
        [one] المواظبة: يوم واحد
        [two] المواظبة: يومان
        [few] المواظبة: { $days } أيام
        [many] المواظبة: { $days } يومًا
       *[other] المواظبة: { $days } يوم
    }
daily_play = لعب لوحة اليوم
daily_play_note = تُحتسب محاولتك الأولى، من لحظة الانطلاق.
daily_go_on = متابعة
daily_go_on_note = محاولتك جارية.
daily_practise = تدريب
daily_practise_note = لا تُحتسب إلا محاولتك الأولى.
daily_attempt = محاولتك
daily_so_far = المركز { $place } حتى الآن
daily_no_time = بلا زمن
daily_ranking = الترتيب
daily_nobody = لم يكملها أحد بعد.
daily_note = يقوم هذا الترتيب على الثقة، إذ يمكن رؤية اللوحة مسبقًا في نافذة تصفح خاصة، ولذلك لا يؤثر في أي تصنيف. وهو علني ودائم. عند منتصف الليل بتوقيت UTC تتغير اللوحة، وتُتاح بذرتها وإعادة عرضها ومراجعتها.
daily_hash = يجب أن تطابق بذرة اليوم بصمة SHA-256 هذه: { $hash }

daily_own_place = جئت في المركز { $place }، بزمن { $time }.
daily_own_time = أكملتها في { $time }.
daily_own_no_time = لم تسجّل محاولتك زمنًا.
daily_yesterday = أمس: { $attempt }

dailies = اللوحات السابقة
dailies_offer = الترتيب النهائي، والتدريب
daily_its_ranking = ترتيب ذلك اليوم
dailies_calendar = التقويم
dailies_earlier = الشهر السابق
dailies_later = الشهر التالي
dailies_today = { $date }، اليوم
dailies_finished = { $date }، مكتملة
dailies_no_board = لم تكن هناك لوحة { $size } يوم { $date }، لأن أحدًا لم يطلبها.
dailies_nobody = لم يكمل أحد هذه اللوحة.
