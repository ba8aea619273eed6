solves = الحلول
solves_none = لا شيء بعد. ستظهر هنا كل ألعابك وسباقاتك.
solves_earlier = حلول أقدم
solves_in_hand = لم ينتهِ بعد
journal_failing = التخزين ممتلئ أو محظور، فقد تضيع حلولك عند إغلاق هذه الصفحة. ما زال يمكنك اللعب وتصديرها.

solve = حلّك
solve_alone = { $board }، بمفردك
solve_struck = مستبعد
solve_spoilt = تدريب، يُحتسب DNF
solve_challenge = تحدّي صديق
solve_strike = استبعاد من إحصاءاتي
solve_put_back = إعادة إلى إحصاءاتي
solve_no_moves = لم تُحفظ حركاته، فلا إعادة عرض له.
solve_sealed = ربما ما زالت هذه اللوحة في سباق، لذا تُتاح إعادة عرضها لاحقًا.
solve_unknown = هذا الحل غير موجود هنا
solve_unknown_cause = لا يُفتح الحل إلا على جهاز يحتفظ به. لعرضه على صديق، يمكنك إرسال تحدٍّ إليه.

session = الجلسة
session_all = كل الجلسات
session_current = هذه الجلسة
session_from = من { $date }
session_new = جلسة جديدة
session_empty = ستظهر حلولك هنا. مفتاح المسافة يوزّع اللوحة التالية.
session_number = #
session_average = { "\u2066" }ao{ $count }{ "\u2069" }
session_best = الأفضل
session_new_best = الأفضل الجديد
session_earlier = أقدم

files = حلولك في ملف
files_note = الاستيراد يدمج، فلا يضيع شيء ولا يتكرر. وهو يقبل هذا الملف، أو ملف إحصاءات بصيغة CSV.
files_export = تصدير
files_import = استيراد
import_done =
    { $changed ->
        [0] لا جديد: كل ما في هذا الملف لديك بالفعل.
        [one] تم استيراد حل واحد.
        [two] تم استيراد حلّين.
        [few] تم استيراد { $changed } حلول.
        [many] تم استيراد { $changed } حلًا.
       *[other] تم استيراد { $changed } حل.
    }
import_failed = { $cause } لم يُستورد شيء.
import_no_room = التخزين ممتلئ أو محظور.
import_unreadable = تعذّر على المتصفح قراءة هذا الملف.
import_too_large = هذا الملف أكبر من الحد المسموح، وهو { $most } ميغابايت.
import_foreign = هذا ليس ملف حلول من Tilerace. إن كان جدول بيانات، فيُرجى حفظه بصيغة CSV وترميز UTF-8، مع صف العناوين.
import_damaged = هذا الملف ناقص أو معدَّل.
import_newer = كتب هذا الملفَ إصدار أحدث من Tilerace. يُرجى إعادة التحميل ثم المحاولة مجددًا.
import_empty = لا حلول في هذا الملف.
import_entry = لا يمكن أن يكون الحل { $nth } صحيحًا: { $cause }.
import_row = لا يمكن أن يكون السطر { $line } صحيحًا: { $cause }.
import_no_board = ليست فيه لوحة بحجمه
import_other_board = بذرته لا تعطي لوحته
import_false_route = حركاته لا تتفق مع لوحته وأرقامه
import_bad_date = تاريخه خارج النطاق
import_no_column = العمود «{ "\u2066" }{ $column }{ "\u2069" }» مفقود.
import_empty_cell = ليس في السطر { $line } شيء تحت «{ "\u2066" }{ $column }{ "\u2069" }».
import_cell = في السطر { $line } تعذّرت قراءة «{ "\u2066" }{ $text }{ "\u2069" }» تحت «{ "\u2066" }{ $column }{ "\u2069" }».
import_ambiguous_date = في السطر { $line } التاريخ «{ "\u2066" }{ $text }{ "\u2069" }»، وقد يكون أوله اليوم أو الشهر. يُرجى حفظ التواريخ بصيغة سنة-شهر-يوم.

keep = حفظ حلولي على الخادم
keep_heading = حفظ حلولك
keep_off_note = حلولك على هذا الجهاز وحده. إن حُفظت على الخادم تبعتك إلى أجهزتك الأخرى، وبقيت بعد مسح بيانات المتصفح. الحد الأقصى { $most } ميغابايت.
keep_offer = لن تنتقل حلولك معك إلا إذا حفظها الخادم.
keep_working = حلولك محفوظة على الخادم. جارٍ التحديث…
keep_up_to_date = حلولك محفوظة على الخادم ومحدَّثة: { $used } من { $most } ميغابايت.
keep_full = امتلأت مساحة حلولك على الخادم ({ $most } ميغابايت)، لذا تبقى الحلول الجديدة على هذا الجهاز. يُستحسن تصديرها احتياطًا.
keep_failed = أحدث حلولك لم تصل إلى الخادم بعد. { $cause }
keep_stop = إيقاف حفظها
keep_stop_warning = ستُحذف نسخة الخادم. ويحتفظ كل جهاز بما لديه من حلول.
keep_stop_agree = حذف النسخة

recovery_note = رابط الاستعادة يعيد إليك هويتك في أي متصفح، مع سباقاتك ومجموعاتك.
recovery_without_copy = ولا يعيد حلولك إلا إذا كان الخادم يحفظها.
recovery_make = حفظ رابط استعادة
recovery_works = لديك رابط استعادة. لا يمكن عرضه مرة أخرى.
recovery_advice = يُرجى حفظه خارج هذا المتصفح، في مدير كلمات مرور مثلًا. من يحصل عليه يأخذ هويتك.
recovery_download = حفظ في ملف
recovery_revoke = إبطال الرابط
recovery_revoke_warning = سيتوقف الرابط عن العمل. والجهاز الذي استخدمه من قبل يبقى بهويتك.
recovery_revoke_agree = إبطال
recover = استعادة هويتك
recover_how = يجلب هذا الرابط سباقاتك ومجموعاتك وحلولك المحفوظة إلى هذا الجهاز.
recover_go = استعادة
recover_unknown = رابط الاستعادة هذا أُبطل، أو هو ناقص.
