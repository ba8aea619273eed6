quick = مباراة سريعة
quick_looking = جارٍ البحث عن منافسين
quick_alone = لا أحد غيرك في انتظار سباق { $size }.
quick_waiting = { $players } في انتظار سباق { $size }.
quick_about_to_start = السباق على وشك البدء.
quick_race_computers = سباق مع الحاسوب بدلًا من ذلك
quick_stop = إيقاف البحث

ghost = تحدٍّ
ghost_own = تحدّيك
ghost_challenges = تحدٍّ لك من { $name }
ghost_size_and_moves = { $size }، { moves }
ghost_practice_known = كان هذا الحل تدريبًا: لم تكن لوحته جديدة التوزيع.
ghost_practice_repeated = كان هذا الحل تدريبًا: لم يكن محاولة أولى.
ghost_practice_aided = كان هذا الحل تدريبًا: تم بمساعدة.
ghost_practice_paused = كان هذا الحل تدريبًا: أُوقف مؤقتًا.
ghost_same_board = لك اللوحة نفسها، وتصل نتيجتك إلى { $name }.
ghost_race = سباق ضد هذا الحل
ghost_race_own = سباق ضد نفسك
ghost_sent_as = يُرسل باسم { $name }.
ghost_show_link = الرابط ورمز QR
ghost_invite = إرساله إلى صديق
ghost_invite_text = هل يمكنك التفوق على زمني في Tilerace؟
ghost_tries = من حاول
ghost_no_tries = لم يحاول أحد بعد. يمكنك العودة إلى هذه الصفحة من «أنت».
ghost_latest_tries = آخر { $shown } من { $tries }.
ghost_try =
    { $outcome ->
        [unrated] غير معتمد
        [unfinished] دون إكمال
        [won] المركز الأول
       *[lost] المركز الثاني
    }
ghost_try_again = { ghost_try }، في التدريب
