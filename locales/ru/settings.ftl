settings = Настройки
settings_try = Попробуйте здесь
settings_reset = Сбросить всё
settings_off = Выкл.
settings_on = Вкл.

settings_language = Язык
settings_language_auto = Автоматически
settings_language_failed = Этот язык не загрузился. Проверьте подключение.
settings_model_made = Этот перевод сделан нейросетью, в нём возможны ошибки. [Как их исправить]

settings_theme = Тема
settings_theme_auto = Авто
settings_theme_light = Светлая
settings_theme_dark = Тёмная
settings_colours = Цвета
settings_colours_rows = По рядам
settings_colours_fringe = Уголками
settings_colours_plain = Один цвет
settings_glide = Анимация
settings_glide_fast = Быстро
settings_glide_normal = Средне
settings_glide_slow = Плавно
settings_sound = Звук
settings_vibration = Вибрация
settings_touch = Касание
settings_touch_tap = Сразу ход
settings_touch_swipe = Ждать свайпа
settings_mouse = Мышь
settings_mouse_click = Клик
settings_mouse_hover = Наведение
settings_arrows = Стрелки двигают
settings_arrows_gap = Пустую клетку
settings_arrows_tile = Плитку

keys = Клавиши помимо стрелок
keys_direction =
    { $direction ->
        [up] Вверх
        [down] Вниз
        [left] Влево
       *[right] Вправо
    }
keys_bound = { keys_direction }: { $key }
keys_waiting = { keys_direction }: нажмите клавишу
keys_reserved = Эта клавиша уже занята. Выберите другую.
settings_board = Масштаб поля
settings_percent = { $percent }%
settings_mouse_ctrl = Удерживайте Ctrl, чтобы вести мышь над полем, не сдвигая плитки.
