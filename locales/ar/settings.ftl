settings = الإعدادات
settings_try = للتجربة هنا
settings_reset = إعادة ضبط الكل
settings_off = إيقاف
settings_on = تشغيل

settings_language = اللغة
settings_language_auto = تلقائي
settings_language_failed = تعذّر تحميل هذه اللغة. يُرجى التحقق من اتصالك.
settings_model_made = هذه الترجمة من صنع نموذج ذكاء اصطناعي، وقد تكون فيها أخطاء. [طريقة تصحيحها]

settings_theme = المظهر
settings_theme_auto = تلقائي
settings_theme_light = فاتح
settings_theme_dark = داكن
settings_colours = الألوان
settings_colours_rows = بالصفوف
settings_colours_fringe = بالحواف
settings_colours_plain = موحّدة
settings_glide = الانزلاق
settings_glide_fast = سريع
settings_glide_normal = عادي
settings_glide_slow = بطيء
settings_sound = الصوت
settings_vibration = الاهتزاز
settings_touch = اللمس
settings_touch_tap = نقر فوري
settings_touch_swipe = السحب أولًا
settings_mouse = الفأرة
settings_mouse_click = نقر
settings_mouse_hover = تمرير
settings_arrows = الأسهم تحرّك
settings_arrows_gap = الفراغ
settings_arrows_tile = القطعة

keys = مفاتيح أخرى مع الأسهم
keys_direction =
    { $direction ->
        [up] أعلى
        [down] أسفل
        [left] يسار
       *[right] يمين
    }
keys_bound = { keys_direction }: { "\u2066" }{ $key }{ "\u2069" }
keys_waiting = { keys_direction }: بانتظار ضغط مفتاح
keys_reserved = لهذا المفتاح وظيفة بالفعل. يُرجى اختيار غيره.
settings_board = حجم اللوحة
settings_percent = { "\u2066" }{ $percent }%{ "\u2069" }
settings_mouse_ctrl = بالضغط المستمر على Ctrl يمر المؤشر فوق اللوحة دون تحريك القطع.
