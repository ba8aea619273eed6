story_result = النتيجة
story_play_on = متابعة اللعب

replay = إعادة العرض
replay_done_in = ✓ { moves }
replay_route = المسار
replay_in_slidysim = فتح في slidysim
replay_pace =
    { $who ->
        [you] يسير { replay_claimed_route } بسرعتك.
       *[other] يسير { replay_claimed_route } بسرعة { $name }.
    }
replay_claimed_route =
    { $kind ->
        [fewest] مسار «الأدنى»
       *[par] مسار «المعيار»
    }
replay_step_back = خطوة للخلف
replay_step_on = خطوة للأمام
replay_speed = السرعة

review = المراجعة
review_no_solver = تعذّر تحميل برنامج الحل.

chart_exact = البُعد عن النهاية بالحركات، بالضبط
chart_bound = البُعد عن النهاية بالحركات، على الأقل
chart_start = البداية
chart_measuring = جارٍ قياس كل وضعية…
chart_key = النقطة تدل على حركات ضائعة. والنقر عليها يعرض الوضعية.
chart_key_with_lead = النقطة تدل على حركات ضائعة، والشريط على المتصدر. يمكنك النقر على أيهما.
chart_key_bound = النقطة تدل على حركات عادت إلى حيث بدأت.
chart_key_bound_with_lead = النقطة تدل على حركات عادت إلى حيث بدأت. والشريط يبيّن صاحب الخط الأخفض.

losses_no_move =
    { $who ->
        [you] لا حركات لك.
       *[other] لا حركات من { $name }.
    }
losses_none =
    { $who ->
        [you] لم تضِع منك أي حركة.
       *[other] لم تضِع من { $name } أي حركة.
    }
losses_some = المسار المثالي كان سيوفّر { moves_oblique }، وأكبر توفير هنا:
losses_chip = الحركة { $nth }: { $change }
losses_none_bound = لم يثبت ضياع أي حركة.
losses_some_bound = { moves } بلا نتيجة سوى العودة إلى الوضعية نفسها:

lead_kept =
    { $who ->
        [you] لم يتجاوزك أحد.
       *[other] لم يتقدم أحد على { $name }.
    }
lead_kept_bound =
    { $who ->
        [you] لم ينزل أي خط تحت خطك.
       *[other] لم ينزل أي خط تحت خط { $name }.
    }
lead_changes_bound = حيث صار خط آخر هو الأخفض:
lead_changes =
    { $changes ->
        [zero] تغيّر المتصدر { $changes } مرة:
        [one] تغيّر المتصدر مرة واحدة:
        [two] تغيّر المتصدر مرتين:
        [few] تغيّر المتصدر { $changes } مرات:
        [many] تغيّر المتصدر { $changes } مرة:
       *[other] تغيّر المتصدر { $changes } مرة:
    }
lead_last_changes =
    { $changes ->
        [zero] تغيّر المتصدر { $changes } مرة. وهذه أواخرها:
        [one] تغيّر المتصدر مرة واحدة. وهذه أواخرها:
        [two] تغيّر المتصدر مرتين. وهذه أواخرها:
        [few] تغيّر المتصدر { $changes } مرات. وهذه أواخرها:
        [many] تغيّر المتصدر { $changes } مرة. وهذه أواخرها:
       *[other] تغيّر المتصدر { $changes } مرة. وهذه أواخرها:
    }
lead_chip = { $time }: { $name }
lead_note = النقر على أي منها يعرض آخر هفوة لمن فقد الصدارة.

moment = الوضعية المختارة
moment_move =
    { $who ->
        [you] حركتك رقم { $nth }، عند { $time }
       *[other] حركة { $name } رقم { $nth }، عند { $time }
    }
moment_end =
    { $who ->
        [you] وضعيتك الأخيرة
       *[other] آخر وضعية عند { $name }
    }
moment_distance = البُعد عن النهاية { $distance }.
moment_bound = البُعد عن النهاية { $distance } على الأقل.
moment_slid = تحركت القطعة { tile_and_way }.
moment_lost =
    { $more ->
        [0] تحركت القطعة { tile_and_way }، فضاعت { moves }.
        [one] تحركت القطعة { tile_and_way }، ثم حركة أخرى في الاتجاه الخطأ، فضاعت { moves }.
        [two] تحركت القطعة { tile_and_way }، ثم حركتان أخريان في الاتجاه الخطأ، فضاعت { moves }.
        [few] تحركت القطعة { tile_and_way }، ثم { $more } حركات أخرى في الاتجاه الخطأ، فضاعت { moves }.
        [many] تحركت القطعة { tile_and_way }، ثم { $more } حركة أخرى في الاتجاه الخطأ، فضاعت { moves }.
       *[other] تحركت القطعة { tile_and_way }، ثم { $more } حركة أخرى في الاتجاه الخطأ، فضاعت { moves }.
    }
moment_looking = جارٍ البحث عن حركة أفضل…
moment_better = الأفضل: تحريك القطعة { tile_and_way }.
moment_detour = تحركت القطعة { tile_and_way }، وعادت اللوحة إلى هنا بعد { moves_oblique }.
moment_copy = نسخ:

splits = الأزمنة المرحلية
splits_done = النهاية
splits_note = الزمن المرحلي هو أول لحظة ترتّب فيها ذلك الصف وكل ما فوقه.
