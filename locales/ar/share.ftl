share = مشاركة
share_send = إرسال إلى صديق
share_copy = نسخ النص والرابط
share_save = حفظ الصورة
share_tries = رؤية من يحاول
share_retry = إعادة المحاولة
share_making_link = جارٍ إنشاء رابطك…
share_board_only = لا اتصال لديك، لذا يفتح هذا الرابط اللوحة دون حلّك.
share_copied = تم النسخ. يمكنك لصقه في رسالة إلى صديق.
share_cannot_copy = هذا المتصفح لا يسمح بالنسخ. يمكنك تحديد النص أعلاه ونسخه.
share_saving = جارٍ حفظ الصورة. إن لم يصل شيء، فيمكنك أخذ لقطة شاشة لها.
share_no_picture = هذا المتصفح لا يسمح برسم الصورة.

share_won = فزتُ بسباق { $size } في Tilerace بزمن { $time }.
share_solved = حللتُ لوحة { $size } في Tilerace بزمن { $time }.
share_was_practice = كان ذلك تدريبًا.
share_dare = هل يمكنك التفوق على زمني؟
share_unfinished = لم أكمل هذه اللوحة بحجم { $size } في Tilerace. هل يمكنك إكمالها؟
share_daily = لوحة Tilerace اليومية { $size }، { $date }
share_daily_time = الزمن { $time } في { moves_oblique }
share_daily_unfinished = لم أكملها. هل يمكنك إكمالها؟
share_streak =
    { $days ->
        [zero] 🔥 { $days } يوم على التوالي
        [one] 🔥 يوم واحد على التوالي
        [two] 🔥 يومان على التوالي
        [few] 🔥 { $days } أيام على التوالي
        [many] 🔥 { $days } يومًا على التوالي
       *[other] 🔥 { $days } يوم على التوالي
    }

card_won = فوز { $name }
card_placed = { $name } في المركز { $place }
card_solved = حلٌّ من { $name }
card_tried = محاولة من { $name }
card_i_solved = حللتُها
card_i_tried = حاولتُ حلّها
card_short = على بُعد { moves_oblique } من النهاية
card_racers =
    { $players ->
        [zero] { $players } لاعب
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }
card_lead = قبل { $name } بفارق { $margin }، في سباق من { card_racers }
card_players = في سباق من { card_racers }
card_practice = في التدريب
card_try = تجربة هذه اللوحة
card_play_daily = لعب اللوحة اليومية
card_description = صورة مكتوب فيها: { $headline }، { $result }
