name_former = бывший игрок
name_generated =
    { $animal ->
        [Fox] { name_temper_feminine } { name_animal }
        [Koala] { name_temper_feminine } { name_animal }
        [Llama] { name_temper_feminine } { name_animal }
        [Lynx] { name_temper_feminine } { name_animal }
        [Moose] { name_temper_feminine } { name_animal }
        [Owl] { name_temper_feminine } { name_animal }
        [Panda] { name_temper_feminine } { name_animal }
       *[other] { name_temper } { name_animal }
    }
name_temper =
    { $temper ->
        [Brave] Храбрый
        [Bright] Яркий
        [Brisk] Бодрый
        [Calm] Мудрый
        [Cheery] Славный
        [Clever] Умный
        [Cosmic] Звёздный
        [Daring] Смелый
        [Deft] Ловкий
        [Eager] Упорный
        [Fleet] Резвый
        [Gentle] Добрый
        [Jolly] Задорный
        [Keen] Зоркий
        [Lively] Бойкий
        [Lucky] Везучий
        [Merry] Весёлый
        [Mighty] Могучий
        [Nimble] Юркий
        [Plucky] Удалой
        [Snappy] Прыткий
        [Sunny] Ясный
        [Swift] Быстрый
       *[Zippy] Шустрый
    }
name_temper_feminine =
    { $temper ->
        [Brave] Храбрая
        [Bright] Яркая
        [Brisk] Бодрая
        [Calm] Мудрая
        [Cheery] Славная
        [Clever] Умная
        [Cosmic] Звёздная
        [Daring] Смелая
        [Deft] Ловкая
        [Eager] Упорная
        [Fleet] Резвая
        [Gentle] Добрая
        [Jolly] Задорная
        [Keen] Зоркая
        [Lively] Бойкая
        [Lucky] Везучая
        [Merry] Весёлая
        [Mighty] Могучая
        [Nimble] Юркая
        [Plucky] Удалая
        [Snappy] Прыткая
        [Sunny] Ясная
        [Swift] Быстрая
       *[Zippy] Шустрая
    }
name_animal =
    { $animal ->
        [Badger] Барсук
        [Bison] Бизон
        [Crane] Журавль
        [Dolphin] Дельфин
        [Falcon] Сокол
        [Finch] Зяблик
        [Fox] Лиса
        [Gecko] Геккон
        [Hare] Заяц
        [Heron] Аист
        [Ibis] Ибис
        [Koala] Коала
        [Lemur] Лемур
        [Llama] Лама
        [Lynx] Рысь
        [Moose] Лань
        [Newt] Тритон
        [Otter] Енот
        [Owl] Сова
        [Panda] Панда
        [Puffin] Пингвин
        [Robin] Снегирь
        [Tiger] Тигр
       *[Wombat] Вомбат
    }
