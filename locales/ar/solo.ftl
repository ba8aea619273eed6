solo_new = جديدة
solo_restart = إعادة
solo_hint = تلميح
solo_show = عرض
solo_stop = يكفي
solo_share_text = هل يمكنك حل هذه اللوحة؟
solo_new_board = لوحة جديدة.
solo_clock_waits = تبدأ الساعة مع أول حركة لك.
solo_working = جارٍ الحساب…
solo_no_solver = لا برنامج حل
solo_no_solver_cause = تعذّر تحميل برنامج الحل. يمكنك اللعب دونه.
solo_par_beaten = { figure }، وحلّك { $own }
solo_slide = نحرّك { tile_and_way }.
solo_showing = عرض الحركة { $nth } من { $moves }.
solo_looking = جارٍ البحث عن مسار…

practice_known = تدريب: هذه اللوحة ليست جديدة التوزيع.
practice_repeated = تدريب: لا تُحتسب إلا المحاولة الأولى.
practice_aided = تدريب: اللعب بمساعدة لا يُحتسب.
practice_paused = تدريب: اللعبة التي أُوقفت مؤقتًا لا تُحتسب.

verdict_spoken = اكتملت في { $time } ثانية و{ moves_oblique }.
verdict_perfect = ممتاز! لا مسار أقصر من هذا.
verdict_over_fewest = { moves } فوق «الأدنى»
verdict_matched_par = عادلت «المعيار»!
verdict_over_par = { moves } فوق «المعيار»
verdict_beat_par = تفوقت على «المعيار» بفارق { moves_oblique }!
verdict_pace = { $pace } حركة في الثانية.
verdict_best = أفضل زمن لك، بفارق { $margin }!
verdict_average = متوسط 5 حلول: { $average }

paste = لصق لوحة
paste_how = من 3×3 إلى 6×6. كل صف في سطر أو بين شرطتين مائلتين، والفراغ 0 أو _. ويصلح أيضًا جدول أو حركات خلط أو حل أو رابط.
paste_play = اللعب
paste_too_long = هذا أطول من أن يكون لوحة: الحد 10,000 حرف.

statistics = كل الأرقام
statistics_none = لا شيء بعد بهذا الحجم وهذا الخلط.
statistics_latest = الأحدث
statistics_best = الأفضل
statistics_average = متوسط { $count }
statistics_finished = المكتملة
statistics_finished_of = { $finished } من { $attempts }
statistics_least_moves = أقل عدد حركات
statistics_pace = حركات في الثانية
statistics_over_fewest = حركات فوق «الأدنى»
statistics_over_par = حركات فوق «المعيار»
statistics_chart =
    { $attempts ->
        [zero] أزمنة آخر { $attempts } محاولة، من { $least } إلى { $most }
        [one] أزمنة آخر محاولة، من { $least } إلى { $most }
        [two] أزمنة آخر محاولتين، من { $least } إلى { $most }
        [few] أزمنة آخر { $attempts } محاولات، من { $least } إلى { $most }
        [many] أزمنة آخر { $attempts } محاولة، من { $least } إلى { $most }
       *[other] أزمنة آخر { $attempts } محاولة، من { $least } إلى { $most }
    }
statistics_chart_key = كل نقطة زمن، والأقدم على اليسار. الخط هو متوسط 5 حلول.
statistics_export = تصدير بصيغة CSV
statistics_note = لا تُحتسب إلا المحاولة الأولى على لوحة جديدة التوزيع. إن تركتها أو أوقفتها مؤقتًا أو استعنت بمساعدة، عُدّت غير مكتملة (DNF). يستبعد المتوسط أفضل { "\u2066" }5%{ "\u2069" } وأسوأ { "\u2066" }5%{ "\u2069" }.
