home_motto = Ordena las fichas. [Antes que nadie.]
race_friends = Competir con amigos
race_computer = Competir con un bot
home_host = Dirigir un grupo
you_are_offline = No tienes conexión. Hace falta para jugar con amigos, pero no con bots.

warm_up = Tablero de calentamiento
warm_up_try = Prueba: toca el { $tile }
warm_up_try_before_race = Para calentar, toca el { $tile }
warm_up_tap = Ahora el { $tile }
warm_up_tap_run = Toca el { $tile } y mueve dos a la vez
warm_up_order = Ordena del 1 al 8, con el hueco al final
warm_up_order_before_race = Para calentar, ordena del 1 al 8
warm_up_done = ¡En orden! Así se gana una carrera.

home_back_to_race = Volver a tu carrera
home_race_running = Tu { $size } ya empezó
home_race_lobby = Estabas en su sala
home_back_to_game = Volver a tu partida

home_own_table = Tu grupo
home_table_of = Grupo de { $name }
home_table_line =
    { $people ->
        [one] { $people } persona · { $date }
       *[other] { $people } personas · { $date }
    }

home_daily_open =
    { $hours ->
        [0] Menos de 1 h
        [one] Queda { $hours } h
       *[other] Quedan { $hours } h
    }
home_daily_done =
    { $hours ->
        [0] Hecho. Otro pronto
       *[other] Hecho. Otro en { $hours } h
    }
home_streak =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
home_waiting = { $players } esperando en { $size }

home_alone = Jugar a solas
home_size = { $size }[ { shuffle_word }]
home_go_on = seguir

home_have_code = ¿Tienes código?
home_join = Unirse a una carrera
home_no_code = ¿Sin código? Compite con quien esté buscando rival.
race_code = Código de carrera
race_code_prompt = Código o enlace
race_code_join = Unirme
race_code_unknown = Ninguna carrera tiene el código { $code }. Confírmalo con quien te invitó.
race_code_other_link = Ese enlace no es de una carrera.
