results = النتائج
place_ordinal =
    { $form ->
       *[other] { place_word }
    }
place_word =
    { $place ->
        [1] الأول
        [2] الثاني
        [3] الثالث
        [4] الرابع
        [5] الخامس
        [6] السادس
        [7] السابع
        [8] الثامن
        [9] التاسع
        [10] العاشر
       *[other] الـ{ $place }
    }

headline_done = اكتملت!
headline_not_finished = محاولة جيدة
headline_not_finished_spoken = محاولة جيدة. لم تكتمل اللوحة.
headline_nobody = لا مركز لأحد
headline_nobody_spoken = لم ينل أحد مركزًا.
headline_you_win = الفوز لك!
headline_you_win_spoken = الفوز لك!
headline_wins = فوز { $name }
headline_wins_spoken = فوز { $name }.
headline_you_share = لك المركز الأول بالتعادل
headline_you_share_spoken = لك المركز الأول بالتعادل.
headline_shared = تعادل على المركز الأول
headline_shared_spoken = تعادل على المركز الأول.
headline_behind = المركز { $place }، بفارق { $margin }
headline_place = المركز { $place }
results_your_place = مركزك { $place } من { $seats }.

results_best =
    { $shuffle ->
        [quick] أفضل سباق { $size } سهل لك، بفارق { $margin }!
       *[full] أفضل سباق { $size } لك، بفارق { $margin }!
    }
own_story_first =
    { $rows ->
        [1] أكملت الصف الأول قبل الجميع.
        [2] أكملت صفين قبل الجميع.
       *[other] أكملت { $rows } صفوف قبل الجميع.
    }
own_story_ahead = جئت قبل { $name } بفارق { $margin }.
own_story_behind = جئت بعد { $name } بفارق { $margin }.
own_story_level = زمنك هو زمن { $name } تمامًا.
own_story_winner = الفوز من نصيب { $name } بزمن { $time }.
own_story_time = أكملتها في { $time } و{ moves_oblique }.
own_story_near =
    { $rows ->
        [0] كنت على بُعد { moves_oblique } من النهاية.
        [1] أكملت الصف الأول، وكنت على بُعد { moves_oblique } من النهاية.
        [2] أكملت صفين، وكنت على بُعد { moves_oblique } من النهاية.
       *[other] أكملت { $rows } صفوف، وكنت على بُعد { moves_oblique } من النهاية.
    }
own_story_settled =
    { $settled ->
        [zero] رتّبت { $settled } قطعة.
        [one] رتّبت قطعة واحدة.
        [two] رتّبت قطعتين.
        [few] رتّبت { $settled } قطع.
        [many] رتّبت { $settled } قطعة.
       *[other] رتّبت { $settled } قطعة.
    }

ending_time_limit = انتهى السباق بانتهاء وقته.
ending_time_called = أُنهي السباق قبل أن يكمل الجميع.
results_all = كل المراكز ({ $seats })
ending_wait = انتهت مهلة الآخرين للإكمال.
results_order = تُحدَّد مراكز اللوحات غير المكتملة حسب بُعدها عن النهاية، لا حسب المضمار.

standings_place = المركز
standings_seat = اللاعب
standings_moves = الحركات
standings_from_done = البُعد
standings_rating = [التصنيف ]{ $rating } { $change }
standings_unrated = إكمال { $name } غير معتمد: { moves } في { $time } ث أسرع من حد السرعة، وهو { moves_a_second }.
results_finish_unsent =
    { $moves ->
        [zero] أكملت اللوحة، لكن آخر { $moves } حركة لك لم تصل إلى الخادم في الوقت. حُدّد مركزك دونها.
        [one] أكملت اللوحة، لكن حركتك الأخيرة لم تصل إلى الخادم في الوقت. حُدّد مركزك دونها.
        [two] أكملت اللوحة، لكن آخر حركتين لك لم تصلا إلى الخادم في الوقت. حُدّد مركزك دونهما.
        [few] أكملت اللوحة، لكن آخر { $moves } حركات لك لم تصل إلى الخادم في الوقت. حُدّد مركزك دونها.
        [many] أكملت اللوحة، لكن آخر { $moves } حركة لك لم تصل إلى الخادم في الوقت. حُدّد مركزك دونها.
       *[other] أكملت اللوحة، لكن آخر { $moves } حركة لك لم تصل إلى الخادم في الوقت. حُدّد مركزك دونها.
    }
results_moves_unsent =
    { $moves ->
        [zero] آخر { $moves } حركة لك لم تصل إلى الخادم في الوقت. حُدّد مركزك دونها.
        [one] حركتك الأخيرة لم تصل إلى الخادم في الوقت. حُدّد مركزك دونها.
        [two] آخر حركتين لك لم تصلا إلى الخادم في الوقت. حُدّد مركزك دونهما.
        [few] آخر { $moves } حركات لك لم تصل إلى الخادم في الوقت. حُدّد مركزك دونها.
        [many] آخر { $moves } حركة لك لم تصل إلى الخادم في الوقت. حُدّد مركزك دونها.
       *[other] آخر { $moves } حركة لك لم تصل إلى الخادم في الوقت. حُدّد مركزك دونها.
    }
results_charged = تأخر وصول إكمالك إلى الخادم، فزاد زمنك { $time } ث.

saving_not_yet = لم تُحفظ هذه النتيجة بعد. سيواصل الخادم المحاولة.
saving_rating = تصنيفك في { $size } هو { $rating } ({ $change }).

reveal = اللوحة
reveal_sealed = تُتاح البذرة وإعادة العرض والمراجعة عند منتصف الليل بتوقيت UTC.
reveal_unproven = تعذّر تحميل برنامج الحل، فأقصر مسار غير معروف. تتكرر محاولة تحميله عند إعادة السباق.
reveal_dealt = { $size }، خلط { shuffle_word }
reveal_seed = البذرة { $seed }
reveal_par_beaten = جاء حل { $name } أقصر من «المعيار»: { moves }!
reveal_play_again = حلّها مجددًا

rematch = إعادة السباق
rematch_key = مفتاح Enter لإعادة السباق.
rematch_wanted = طلب من { $name } لإعادة السباق.
results_new_rivals = منافسون جدد
results_daily_ranking = ترتيب اليوم
results_see_challenge = عرض التحدي
results_try_again = محاولة أخرى

check_start = التحقق من السباق
check_download = تنزيل السجل
check_holds = اجتاز هذا السباق التحقق.
check_fails = لم يجتز هذا السباق التحقق!
check_proving = جارٍ إثبات «الأدنى» والأبعاد…
check_no_solver = تعذّر تحميل برنامج الحل، فلم يتم التحقق من «الأدنى».
check_no_seed = ليست لهذه اللوحة بذرة.
check_lobby_unseen = البذرة تعطي هذه اللوحة وبصمة السجل. لم يرَ هذا الجهاز غرفة الانتظار.
check_last_lobby_unseen = البذرة تعطي هذه اللوحة وبصمة السجل. لم يرَ هذا الجهاز غرفة الانتظار الأخيرة، بل غرفة سابقة فقط.
check_lobby_seen = البذرة تعطي هذه اللوحة والبصمة التي ظهرت لك في غرفة الانتظار.
check_replayed =
    { $seats ->
        [zero] إعادة عرض { moves_oblique } من { $seats } لاعب تعطي هذه الأزمنة والمراكز.
        [one] إعادة عرض { moves_oblique } من لاعب واحد تعطي هذه الأزمنة والمراكز.
        [two] إعادة عرض { moves_oblique } من لاعبَين تعطي هذه الأزمنة والمراكز.
        [few] إعادة عرض { moves_oblique } من { $seats } لاعبين تعطي هذه الأزمنة والمراكز.
        [many] إعادة عرض { moves_oblique } من { $seats } لاعبًا تعطي هذه الأزمنة والمراكز.
       *[other] إعادة عرض { moves_oblique } من { $seats } لاعب تعطي هذه الأزمنة والمراكز.
    }
check_proven = أُعيد إثبات «الأدنى» وكل الأبعاد.
check_other_result = يختلف السجل عن النتيجة في هذه الصفحة.
check_other_hash = البذرة لا تعطي البصمة التي ظهرت لك في غرفة الانتظار.
