table_closed = Эта группа закрыта
table_closed_cause = Ведущий её удалил.
table_removed = Вы больше не в этой группе
table_removed_cause = Ведущий убрал вас из группы. Если вас вернут, эта страница обновится.
table_next_is_open = В этой группе открыта следующая гонка.
table_has_gone_on = С тех пор в этой группе прошли новые гонки.
table_host_goes_on = Оставайтесь здесь до следующего раунда.
table_join_next = Войти в группу

series = Раунды на очки
series_length =
    { $rounds ->
        [0] Без серии
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
series_round = Раунд { $round } из { $rounds }
series_summary = { $settings } · { $round }
series_after = Очки · { $round }
series_standings = Общий счёт
series_this_round = Этот раунд
series_all = Вся таблица
series_next_round = Следующий раунд
series_new = Новая серия
series_points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
series_own = У вас { series_points } и { $place } место из { $players }.
series_up = выше на { $places }
series_down = ниже на { $places }
series_you_win = Вы выиграли серию!
series_wins = { $name } выигрывает серию!
series_you_share = Вы делите победу в серии!
series_shared = Победа в серии разделена!

people = Участники
people_search = Найти по имени
people_nobody = Никого
people_extent = { $first }–{ $last } из { $total }
people_earlier = Назад
people_later = Далее
people_from_done = { $distance } до финиша

lead_count_in =
    { $players ->
        [0] Сканируйте и входите
        [one] { $players } участник
        [few] { $players } участника
       *[many] { $players } участников
    }
lead_you_are_in = Вы в игре!
lead_needs_players = Покажите этот экран группе. Дать старт можете только вы.
lead_host_starts = Старт даёт ведущий.
lead_lock = Закрыть вход
lead_unlock = Открыть вход
lead_start = Начать
lead_start_round = Начать раунд { $round }
lead_play = Тоже играть
lead_count_done = Финиш: { $done } из { $players }
lead_featured = У финиша: { $name }
lead_join_next = Вход в следующий раунд:
lead_end_now = Завершить
lead_end_warning = Место каждого определится по его текущей позиции.
lead_end_agree = Завершить гонку
lead_name = Имя
lead_remove = Убрать
lead_remove_warning = { $name } покинет эту группу, а имя исчезнет со всех экранов.
lead_readmit = Вернуть
lead_hand_on = Сделать ведущим
lead_hand_on_warning = { $name } будет вести эту группу вместо вас.
lead_sheet = Скачать результаты
lead_clear = Обнулить счёт
lead_clear_warning = Все очки, победы и результаты для скачивания пропадут.
lead_delete = Удалить группу
lead_delete_warning = Её ссылка, список участников и счёт пропадут навсегда.
