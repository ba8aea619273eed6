race = السباق
race_go = انطلاق!
race_put_in_order = هيا نرتّب القطع.
race_has_head_start = لديك بداية مبكرة قدرها { $duration }.
race_gives_head_start = لغيرك بداية مبكرة قدرها { $duration }.
race_daily_counts = لوحة اليوم. هذه المحاولة تُحتسب.
race_daily_practice = لوحة اليوم، للتدريب.
race_from_first_move = تبدأ الساعتان مع أول حركة لك.
race_has_rows =
    { $rows ->
        [1] اكتمل الصف الأول عند { $name }.
        [2] اكتمل صفان عند { $name }.
       *[other] اكتملت { $rows } صفوف عند { $name }.
    }
race_has_finished = اكتملت لوحة { $name }.
race_so_far = حتى الآن
race_done_spoken = اكتملت في { $time }.
race_place_spoken = اكتملت في { $time }: المركز { $place } حتى الآن.
race_seconds_left =
    { $seconds ->
        [zero] بقيت { $seconds } ثانية.
        [one] بقيت ثانية واحدة.
        [two] بقيت ثانيتان.
        [few] بقيت { $seconds } ثوانٍ.
        [many] بقيت { $seconds } ثانية.
       *[other] بقيت { $seconds } ثانية.
    }
race_gave_up = لقد انسحبت.
race_time_left = تبقّى { $time }
race_others_have = تبقّى للآخرين { $time }
race_finish_sending = جارٍ إرسال إكمالك…
race_finish_unsent = اكتملت، لكنها لم تُرسل بعد. لا يُحتسب إكمالك إلا إذا وصل في الوقت.
race_placing = جارٍ حساب المراكز…
race_settling = انتهى الوقت! جارٍ حساب المراكز…
race_settling_offline = انتهى الوقت! حركاتك محفوظة حتى يعود الخادم.
race_give_up = انسحاب
race_give_up_warning = سيُحدَّد مركزك حسب لوحتك كما هي الآن.
race_give_up_agree = تأكيد الانسحاب؟
race_leave = مغادرة

track = المضمار
track_settled = القطع المستقرة: { $settled } من { $tiles }
track_away = غائب
track_more =
    { $players ->
        [zero] و{ $players } آخرون
        [one] ولاعب آخر
        [two] واثنان آخران
        [few] و{ $players } آخرون
        [many] و{ $players } آخرون
       *[other] و{ $players } آخرون
    }

rivals = المنافسون
rivals_boards = اللوحات
rivals_show = إظهار المنافسين
rivals_hide = إخفاء المنافسين
rivals_more = { "\u2066" }+{ $rivals }{ "\u2069" }[ من المنافسين]
rival_away = { $moves }، غائب

watching = مشاهدة
watching_seat_offered = يمكنك اللعب عند إعادة السباق.
watching_next_round = لك مكان في الجولة التالية.
watching_seat_if_free = يمكنك اللعب حين يتوفر مكان.
watching_find_another = البحث عن سباق آخر

connection_connecting = جارٍ الاتصال…
connection_slow = اتصال بطيء
connection_reconnecting = جارٍ إعادة الاتصال…
other_tab = مفتوح في علامة تبويب أخرى
other_tab_cause = انتقل سباقك إلى علامة التبويب الأحدث.
other_tab_take_back = اللعب هنا

name_earlier_solve = { $name } (سابقًا)
