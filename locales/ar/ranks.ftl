ranks_times = الأزمنة
ranks_ratings = التصنيف
ranks_dailies = اليومية

leaderboard_times = أفضل الأزمنة
leaderboard_when = الفترة
leaderboard_today = اليوم
leaderboard_week = الأسبوع
leaderboard_all = كل الأوقات
leaderboard_shuffle = خلط { shuffle_name }
leaderboard_empty = لا أحد هنا بعد.
leaderboard_no_time = ليس لك زمن من سباق مصنّف { $size } بخلط { shuffle_word }. لا تُحتسب اللوحات اليومية ولا التحديات ولا السباقات ضد الحاسوب.
leaderboard_no_rating = لم يسبق لك سباق مصنّف { $size } بخلط { shuffle_word }. يلزم لذلك شخص آخر يسابقك.
leaderboard_no_time_lately =
    { $period ->
        [today] لك زمن في «كل الأوقات»، لكن لا زمن لك اليوم.
       *[week] لك زمن في «كل الأوقات»، لكن لا زمن لك هذا الأسبوع.
    }
leaderboard_no_race_lately =
    { $period ->
        [today] اسمك في «كل الأوقات»، لكن ليس لك سباق من هذا النوع اليوم.
       *[week] اسمك في «كل الأوقات»، لكن ليس لك سباق من هذا النوع هذا الأسبوع.
    }
leaderboard_times_caution = لا شيء يمنع برنامج حل أُبطئ إلى سرعة البشر، فالحكم على الزمن يكون من حركاته.
leaderboard_ratings_caution = يظهر التصنيف بدءًا من السباق الخامس. لا شيء يمنع برنامج حل أُبطئ إلى سرعة البشر.
leaderboard_about = كيف يعمل هذا
leaderboard_about_times = إذا كان لأحد أفضل الأزمنة رابط، فيمكن لأي شخص مشاهدته أو التسابق ضده. ولا يظهر معه أبدًا سباقه ولا منافسوه.
leaderboard_about_ratings = التصنيف هو المهارة التي تدل عليها مراكزك، ناقص ثلاثة أمثال مقدار الشك. ولكل حجم تصنيفه.
leaderboard_limit = حد السرعة، وهو عادةً { moves_a_second }، لا يمنع إلا الإكمال الفوري ببرنامج. ولا يمكنه منع أحد من التسابق مع نفسه. تبدأ الأيام والأسابيع عند منتصف الليل بتوقيت UTC.
leaderboard_names = يراك الآخرون باسم تلقائي إلا إذا اخترت اسمًا في صفحة [أنت]. للإبلاغ عن اسم، يكفي إعطاء مشغّل الخادم الوسم الذي بجانبه.

ranking_rank = المركز
ranking_rating = التصنيف
ranking_new = جديد

best = أفضل زمن
best_set = { $size } { shuffle_word }، { $date }
best_watch = مشاهدة
best_gone = هذا الحل غير متاح
best_gone_cause = انتهت صلاحية نتيجته، أو غادر صاحبه قوائم المتصدرين، أو الرابط خاطئ.

date = { date_recent } { $year }
date_recent =
    { $month ->
        [1] { $day } يناير
        [2] { $day } فبراير
        [3] { $day } مارس
        [4] { $day } أبريل
        [5] { $day } مايو
        [6] { $day } يونيو
        [7] { $day } يوليو
        [8] { $day } أغسطس
        [9] { $day } سبتمبر
        [10] { $day } أكتوبر
        [11] { $day } نوفمبر
       *[other] { $day } ديسمبر
    }
date_month =
    { $month ->
        [1] يناير { $year }
        [2] فبراير { $year }
        [3] مارس { $year }
        [4] أبريل { $year }
        [5] مايو { $year }
        [6] يونيو { $year }
        [7] يوليو { $year }
        [8] أغسطس { $year }
        [9] سبتمبر { $year }
        [10] أكتوبر { $year }
        [11] نوفمبر { $year }
       *[other] ديسمبر { $year }
    }
date_weekday =
    { $weekday ->
        [0] ن
        [1] ث
        [2] ر
        [3] خ
        [4] ج
        [5] س
       *[other] ح
    }
