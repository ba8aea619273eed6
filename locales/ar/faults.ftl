fault_version = لا يقرأ هذا الإصدار إلا سجلات النسخة { $version }.
fault_size = اللوحة ليست بحجم { $size }.
fault_commitment = البذرة والحجم والخلط لا تعطي بصمة غرفة الانتظار.
fault_dealer = ليس في هذا الإصدار الموزّع { $dealer }.
fault_board = البذرة لا تعطي هذه اللوحة.
fault_kind_word =
    { $kind ->
        [fewest] «الأدنى»
       *[par] «المعيار»
    }
fault_claim_kind = لا ينطبق { fault_kind_word } على لوحة { $size }.
fault_claim_moves = { fault_kind_word } المسجّل { $given }، لكن في مساره { moves }.
fault_claim_route = مسار { fault_kind_word } لا يحل اللوحة.
fault_no_seats = ليس فيه لاعبون.
fault_seat_twice = اللاعب { $seat } مذكور مرتين.
fault_moves = سُجّلت للاعب { $seat } { moves }، لكن في مساره { $found }.
fault_time_count =
    { $times ->
        [zero] للاعب { $seat } { moves } و{ $times } زمن.
        [one] للاعب { $seat } { moves } وزمن واحد.
        [two] للاعب { $seat } { moves } وزمنان.
        [few] للاعب { $seat } { moves } و{ $times } أزمنة.
        [many] للاعب { $seat } { moves } و{ $times } زمنًا.
       *[other] للاعب { $seat } { moves } و{ $times } زمن.
    }
fault_times_backwards = أزمنة اللاعب { $seat } ترجع إلى الوراء.
fault_before_start = تحرّك اللاعب { $seat } قبل موعد انطلاقه.
fault_after_finish = الحركة { $nth } للاعب { $seat } تأتي بعد إكماله.
fault_illegal_move = الحركة { $nth } للاعب { $seat } غير ممكنة.
fault_position = حركات اللاعب { $seat } لا تؤدي إلى وضعيته.
fault_finish_missing = حلّ اللاعب { $seat } اللوحة، لكن لم يُسجَّل له إكمال.
fault_false_finish = سُجّل للاعب { $seat } إكمال، لكن حركاته لا تحل اللوحة.
fault_finished_and_gave_up = اللاعب { $seat } أكمل وانسحب معًا.
fault_time = الزمن المسجّل للاعب { $seat } هو { $given } ملّي ثانية، لكن زمن حركته الأخيرة مع أي وقت مضاف يبلغ { $found }.
fault_should_be_unrated = تجاوز اللاعب { $seat } حد السرعة، لكن إكماله معتمد.
fault_should_be_rated = إكمال اللاعب { $seat } غير معتمد، مع أنه التزم بحد السرعة.
fault_bound_too_low = البُعد المسجّل للاعب { $seat } هو { $given }، وهذا أقل مما يثبته أي بحث.
fault_not_level = بُعد اللاعب { $seat } لم يُسوَّ بحدّ مثبَت أقل منه.
fault_distance = البُعد المسجّل للاعب { $seat } هو { $given }، والصحيح { $found }.
fault_place = سُجّل للاعب { $seat } المركز { $given }، لكن الأزمنة والأبعاد والحركات تعطيه المركز { $found }.
fault_place_missing = لم يُسجَّل للاعب { $seat } مركز، لكن الأزمنة والأبعاد والحركات تعطيه المركز { $found }.
fault_place_extra = سُجّل للاعب { $seat } المركز { $given }، لكن الأزمنة والأبعاد والحركات لا تعطيه مركزًا.
fault_order = اللاعبون غير مرتّبين حسب المراكز.
fault_wait = لم تبدأ المهلة مع أول إكمال.
fault_deadline = زمن اللاعب { $seat } يتجاوز الموعد الأخير، وهو { $deadline } ملّي ثانية.
fault_ending = نهايته لا تتفق مع أزمنة اللاعبين.
fault_fewest_disproved = «الأدنى» المسجّل { $given }، لكن في أقصر مسار { moves }.
fault_distance_disproved = البُعد المسجّل للاعب { $seat } هو { $given }، لكن في أقصر مسار { moves }.
