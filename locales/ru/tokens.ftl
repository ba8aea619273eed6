token_animal = Животное
token_colour = Цвет
token_animal_name =
    { $animal ->
        [fox] Лиса
        [octopus] Осьминог
        [whale] Кит
        [bee] Пчела
        [panda] Панда
        [owl] Сова
        [lion] Лев
        [penguin] Пингвин
        [unicorn] Единорог
        [koala] Коала
        [tiger] Тигр
        [dolphin] Дельфин
        [hare] Заяц
        [lizard] Ящерица
        [eagle] Орёл
        [bird] Птица
        [cat] Кошка
        [deer] Олень
        [frog] Лягушка
        [monkey] Обезьяна
        [turtle] Черепаха
        [bear] Медведь
        [dog] Собака
       *[buffalo] Буйвол
    }
token_colour_name =
    { $colour ->
        [orange] Оранжевый
        [pink] Розовый
        [sky] Голубой
        [yellow] Жёлтый
        [violet] Фиолетовый
        [red] Красный
        [cyan] Бирюзовый
        [brown] Коричневый
        [blue] Синий
       *[grey] Серый
    }
