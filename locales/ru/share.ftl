share = Поделиться
share_send = Отправить другу
share_copy = Копировать всё
share_save = Сохранить картинку
share_tries = Кто пробовал
share_retry = Повторить
share_making_link = Создаём ссылку…
share_board_only = Подключения нет, поэтому ссылка откроет поле без вашей сборки.
share_copied = Скопировано. Вставьте в сообщение другу.
share_cannot_copy = Этот браузер не даёт скопировать. Выделите текст выше и скопируйте его вручную.
share_saving = Сохраняем картинку. Если она не сохранится, сделайте скриншот.
share_no_picture = Этот браузер не может нарисовать картинку.

share_won = Моя победа в гонке Tilerace { $size } — за { $time }.
share_solved = Мне удалось собрать поле { $size } в Tilerace за { $time }.
share_was_practice = Это была тренировка.
share_dare = Сможете быстрее?
share_unfinished = Мне не удалось собрать это поле { $size } в Tilerace. А вы сможете?
share_daily = Поле дня Tilerace { $size }, { $date }
share_daily_time = { $time }, { moves }
share_daily_unfinished = Мне не удалось его собрать. А вы сможете?
share_streak =
    { $days ->
        [one] 🔥 { $days } день подряд
        [few] 🔥 { $days } дня подряд
       *[many] 🔥 { $days } дней подряд
    }

card_won = { $name }: победа
card_placed = { $name }: { $place } место
card_solved = { $name }: собрано
card_tried = { $name }: попытка
card_i_solved = У меня получилось
card_i_tried = Моя попытка
card_short = { moves } до финиша
card_lead = { $name } позади на { $margin }, участников: { $players }
card_players = Участников гонки: { $players }
card_practice = На тренировке
card_try = Попробуйте собрать
card_play_daily = Соберите поле дня
card_description = Картинка с надписью: { $headline }, { $result }
