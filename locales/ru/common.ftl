app_name = Tilerace
page_title = { $title } · { app_name }

between_items = { ", " }
between_sentences = { " " }

decimal_mark = ,
signed = { $sign }{ $number }

moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
moves_a_second =
    { $limit ->
        [one] { $limit } ход в секунду
        [few] { $limit } хода в секунду
       *[many] { $limit } ходов в секунду
    }
shuffle_word =
    { $shuffle ->
        [quick] лёгкое
       *[full] полное
    }
shuffle_name =
    { $shuffle ->
        [quick] Лёгкое
       *[full] Полное
    }
shuffle_meaning =
    { $shuffle ->
        [quick] Слегка перемешано, поэтому сборка короче.
       *[full] Перемешано полностью.
    }
size_and_shuffle = { $size } { shuffle_word }
computer_name =
    { $level ->
        [beginner] Бот-новичок
        [casual] Бот-любитель
        [steady] Бот-знаток
        [fast] Бот-спринтер
       *[expert] Бот-эксперт
    }
figure =
    { $kind ->
        [fewest] Минимум { $moves }
       *[par] Эталон { $moves }
    }
distance_at_least = не менее { $moves }
tile_and_way =
    { $direction ->
        [up] { $tile } вверх
        [down] { $tile } вниз
        [left] { $tile } влево
       *[right] { $tile } вправо
    }
duration_minutes = { $minutes } мин
duration_seconds = { $seconds } с
not_finished = DNF
unrated = вне зачёта
gave_up = сход
you = Вы
your_name = Ваше имя
your_token = Ваш аватар
fair_play = Честная игра

size = Размер
shuffle = Перемешивание
time = Время
play = Смотреть
pause = Пауза
resume = Дальше
home = Главная
go_home = На главную
cancel = Отмена
close = Закрыть
dismiss = ОК
solver_retry = Загрузить решатель снова
download_started = Скачиваем { $name }. Если файл не появится, скопируйте текст.
download_copy = Копировать текст
copied = Скопировано
cannot_copy = Не копируется
copy_link = Копировать ссылку
copy_board = Копировать поле
copy_route = Копировать путь

tabs = Разделы
tab_play = Игра
tab_learn = Учёба
tab_ranks = Лидеры
tab_you = Профиль

one_moment = Секунду…
page_offline = Для этой страницы нужно подключение. Пробуем ещё…
storage_failing = Хранилище заполнено или недоступно: ничего не сохраняется.
unknown_page = Такой страницы нет
unknown_page_cause = Проверьте ссылку или начните с главной.
unknown_race = Такой гонки нет
unknown_race_cause = Возможно, ссылка обрезана или срок хранения гонки истёк.
other_device = Этой гонки нет на устройстве
other_device_cause = Гонки с ботами остаются на том устройстве, где прошли. Оно хранит пять последних.
sealed = Закрыто до полуночи UTC
sealed_cause = Пока день не закончился, у поля дня нет повтора, разбора и подсказок.
outdated = Вышло обновление Tilerace
outdated_cause = Обновите страницу, чтобы продолжить. Ваша гонка и ходы сохранены.
outdated_reload = Обновить
no_board = В ссылке нет поля
nothing_to_review = Разбирать пока нечего
nothing_to_review_cause = Закончите одиночную игру и нажмите «Разбор».
cannot_open = Не удалось открыть
