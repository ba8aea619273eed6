lobby = Лобби
lobby_dealing = Готовим поле…
lobby_own = Ваша гонка
lobby_invited = { $name } зовёт вас на гонку
lobby_players = Игроки
lobby_joined = { $name } теперь с нами.
lobby_watchers = Зрители: { $names }
lobby_other_watchers = ещё { $watchers }
lobby_locked = Вход для новых игроков закрыт.
lobby_generated_names = У всех случайные имена.
lobby_head_start = Гонка с форой, поэтому без рейтинга.
lobby_needs_pacer = Добавьте бота, чтобы начать гонку.
lobby_needs_rival = Пригласите друга или добавьте бота.
lobby_others_ready = Все остальные готовы.
lobby_count_ready = Готовы: { $ready } из { $seats }
lobby_sit = Участвовать
lobby_ready = Готово
lobby_undo_ready = Снять готовность
lobby_start = Начать сейчас
lobby_change_token = Сменить аватар
lobby_preferences = Звук и управление

invite = Пригласить друзей
invite_enlarge = Увеличить QR-код
invite_code = Сканируйте или введите код
invite_share = Поделиться
invite_to_race = Давайте наперегонки в Tilerace!
invite_this_network = Ссылка работает только в этой сети: друзьям нужен тот же Wi-Fi.
invite_this_device = Ссылка работает только на этом устройстве: сервер не открыт для сети.

seat_ready = Готово
seat_away = Не в сети
seat_not_ready = Готовится
mark_you = вы
mark_host = ведущий
mark_removed = вне игры
mark_practice = тренировка
mark_wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }
mark_head_start = фора { $duration }

watching_chose = Вы смотрите эту гонку.
watching_came_late = Гонка уже началась, поэтому вы зритель.
watching_table_full = Свободных мест не было, поэтому вы зритель.
watching_in_line = У вас { $place } место в очереди на игру.
watching_locked = Вход в гонку был закрыт, поэтому вы зритель.
watching_absent = Вы были не в сети, поэтому вы зритель.
watching_removed = Ведущий убрал вас из гонки, поэтому вы зритель.
watching_not_ready = Гонка началась, когда вы ещё не были готовы, поэтому вы зритель.

lobby_goal = Соберите так раньше всех
lobby_summary =
    { $shuffle ->
        [quick] { $size } { shuffle_word } · { $limit }
       *[full] { $size } · { $limit }
    }
lobby_change = Изменить
lobby_more = Ещё
lobby_settings = Эта гонка
lobby_shuffle_meaning = При лёгком перемешивании поле проще, поэтому гонка короче.
lobby_time_limit = Лимит времени
lobby_wait = Время для остальных
lobby_wait_for_everyone = Сколько нужно
lobby_watch = Только смотреть
lobby_sealed_hash = Поле выбирается до гонки и остаётся закрытым. Его сид покажут в конце, и он должен дать этот SHA-256: { $hash }
lobby_remove = Убрать: { $name }
lobby_remove_warning = { $name } выбудет из этой гонки.
lobby_remove_agree = Убрать?
hosting_computer = Бот
hosting_add_computer = Добавить бота
hosting_about = около { $time }
hosting_your_pace = ваш темп
hosting_lock = Не впускать новых игроков
hosting_generate_names = Только случайные имена
hosting_head_starts = Игрок с форой видит поле раньше. Такая гонка идёт без рейтинга.
hosting_head_start_for = Фора: { $name }
hosting_no_head_start = Без форы
