help = Ayuda
help_heading = Cómo jugar

help_puzzle = El rompecabezas
help_puzzle_rules = Pon las fichas en orden de lectura, con el hueco al final. Toca cualquier ficha de la fila o la columna del hueco y se deslizará, junto con las de en medio.
help_puzzle_done = Resuelto
help_puzzle_controls = También puedes deslizar el dedo, o mover el hueco con las flechas o con W, A, S y D. Nada se deshace: volver atrás también cuesta movimientos.

help_race = Una carrera
help_race_start = Pulsa «Competir con amigos» y envía el enlace. Cuando todos están listos, reciben el mismo tablero en el mismo instante. El retraso normal de la conexión no te perjudica.
help_race_track = En el circuito, un avatar avanza por cada ficha que está en su lugar junto con todas las que tiene encima y a su izquierda. Eso indica el progreso, no quién ganará.
help_race_end = Cuando una persona termina, a las demás les queda un tiempo fijo. Si termina un bot, ese reloj no arranca. La carrera también acaba al llegar al tiempo límite, o cuando todas las personas han terminado o se han rendido.
help_race_places = Quienes terminan se clasifican por tiempo, y los demás, por su distancia a la meta. En un empate gana quien hizo menos movimientos.

help_group = Un grupo
help_group_leading = Para una clase o una reunión, pulsa «{ home_host }» y muestra esa pantalla. La gente escanea el código y ya está dentro. Solo tú inicias las rondas, y puedes descargar los resultados. El mismo enlace sirve la semana siguiente.
help_group_series = En una serie, cada ronda te da un punto, y otro más por cada rival que superes. Si no mueves nada, no sumas. A igualdad de puntos, decide el número de victorias.

help_tidy = Más ordenado no es más cerca
help_tidy_why = Contamos los movimientos que le faltan a un tablero, no las fichas que están en su lugar. Por eso aquí el desordenado queda por delante.
help_tidy_caption =
    { $tiles ->
        [one] { $tiles } ficha en su lugar, a { moves } de la meta
       *[other] { $tiles } fichas en su lugar, a { moves } de la meta
    }

help_limit_rule = Una llegada cuyo promedio supera el límite de velocidad, normalmente { $limit } movimientos por segundo, no puntúa ni ocupa puesto. Ni las personas más rápidas lo alcanzan.
help_limit_trust = Es nuestro único control contra las trampas. Un programa que vaya a velocidad humana lo burla, y nuestro propio solucionador resuelve cualquier tablero que se le dé. Compite con gente de confianza.

help_method = Cómo resolverlo
help_method_lesson = Hacer el curso
help_method_rows = Ve desde arriba, fila a fila. Lleva las primeras fichas de la fila a su lugar, una por una.
help_method_pair = Las dos últimas de la fila entran en pareja. Deja el 3 en la esquina y el 4 debajo, y encájalos juntos con un giro. Cuando termines una fila, no la toques más.
help_method_columns = Haz las dos últimas filas por columnas, desde la izquierda: encaja el 13 y el 9 en pareja, y luego el 14 y el 10. Las tres fichas que quedan solo giran.
help_method_runs = Toca la ficha más lejana para deslizar toda una cadena. Ahorra tiempo, pero no movimientos.
help_demo_count =
    { $taps ->
        [one] { $taps } toque, { moves }
       *[other] { $taps } toques, { moves }
    }

help_words = Glosario
word_gap = Hueco
word_gap_meaning = La casilla sin ficha.
word_move = Movimiento
word_move_meaning = Una ficha que se desplaza una casilla. Todo se cuenta en movimientos.
word_run = Cadena
word_run_meaning = Las fichas que se deslizan juntas con un toque. Cada una cuesta un movimiento.
word_route = Ruta
word_route_meaning = Movimientos, uno tras otro.
word_board = Tablero
word_board_meaning = La posición con la que empieza una carrera. Cada jugador tiene una copia.
word_solve = Resolución
word_solve_meaning = Los movimientos de un jugador en un tablero, con sus tiempos.
word_distance = Distancia a la meta
word_distance_meaning = Los movimientos que, con certeza, aún le faltan a una posición.
word_fewest = Mínimo
word_fewest_meaning = La longitud de la ruta más corta. Está demostrado, y se muestra en verde.
word_par = Par
word_par_meaning = La longitud de nuestra mejor ruta, en tableros demasiado grandes para demostrar el Mínimo. Quizá puedas mejorarla.
word_unrated = No puntúa
word_unrated_meaning = Una llegada por encima del límite de velocidad.
word_seed = Semilla
word_seed_meaning = El número aleatorio que determina un tablero.

help_languages = Idiomas
help_languages_made = Las traducciones las hizo un modelo de IA y pueden tener errores. Para corregir uno, envía el texto erróneo y el correcto a quien administra este servidor, o cámbialo en el código fuente del juego, en esta carpeta:
