app_name = Tilerace
page_title = { $title } · { app_name }

between_items = { "، " }
between_sentences = { " " }

decimal_mark = .
signed = { "\u2066" }{ $sign }{ $number }{ "\u2069" }

moves =
    { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
moves_oblique =
    { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
shuffle_word =
    { $shuffle ->
        [quick] سهل
       *[full] كامل
    }
shuffle_name =
    { $shuffle ->
        [quick] سهل
       *[full] كامل
    }
shuffle_meaning =
    { $shuffle ->
        [quick] خلط خفيف، فالحل أقصر.
       *[full] خلط تام للقطع كلها.
    }
size_and_shuffle = { $size } { shuffle_word }
computer_name =
    { $level ->
        [beginner] روبوت مبتدئ
        [casual] روبوت هاوٍ
        [steady] روبوت متمكن
        [fast] روبوت سريع
       *[expert] روبوت خبير
    }
figure =
    { $kind ->
        [fewest] الأدنى { $moves }
       *[par] المعيار { $moves }
    }
distance_at_least = { $moves } على الأقل
tile_and_way =
    { $direction ->
        [up] { $tile } إلى الأعلى
        [down] { $tile } إلى الأسفل
        [left] { $tile } إلى اليسار
       *[right] { $tile } إلى اليمين
    }
duration_minutes = { $minutes }{ "\u00A0" }د
duration_seconds = { $seconds }{ "\u00A0" }ث
not_finished = DNF
unrated = غير معتمد
gave_up = انسحاب
you = أنت
your_name = اسمك
your_token = شارتك
fair_play = اللعب النظيف

size = الحجم
shuffle = الخلط
time = الزمن
play = تشغيل
pause = إيقاف
resume = متابعة
home = الرئيسية
go_home = إلى الرئيسية
cancel = إلغاء
close = إغلاق
dismiss = حسنًا
solver_retry = إعادة تحميل برنامج الحل
download_started = جارٍ تنزيل { "\u2066" }{ $name }{ "\u2069" }. إن لم يصل شيء، فيمكنك نسخ النص بدلًا من ذلك.
download_copy = نسخ النص
copied = تم النسخ
cannot_copy = تعذّر النسخ
copy_link = نسخ الرابط
copy_board = نسخ اللوحة
copy_route = نسخ المسار

tabs = الأقسام
tab_play = اللعب
tab_learn = التعلّم
tab_ranks = الصدارة
tab_you = أنت

one_moment = لحظة…
page_offline = تحتاج هذه الصفحة إلى اتصال. ما زلنا نحاول…
storage_failing = التخزين ممتلئ أو محظور: لا يُحفظ شيء.
unknown_page = الصفحة غير موجودة
unknown_page_cause = يُرجى التحقق من الرابط، أو البدء من الرئيسية.
unknown_race = السباق غير موجود
unknown_race_cause = ربما كان الرابط ناقصًا، أو انتهت صلاحية السباق.
other_device = هذا السباق ليس على هذا الجهاز
other_device_cause = تبقى السباقات ضد الحاسوب على جهازها، وهو يحتفظ بآخر خمسة منها.
sealed = مختومة حتى منتصف الليل بتوقيت UTC
sealed_cause = لا إعادة عرض ولا مراجعة ولا مساعدة للوحة اليوم حتى ينتهي يومها.
outdated = تم تحديث Tilerace
outdated_cause = تلزم إعادة التحميل للمتابعة. سباقك وحركاتك محفوظة.
outdated_reload = إعادة التحميل
no_board = لا لوحة في هذا الرابط
nothing_to_review = لا شيء للمراجعة بعد
nothing_to_review_cause = بعد إكمال لعبة بمفردك، يمكنك الضغط على «المراجعة».
cannot_open = تعذّر فتح ذلك
