part_row = Fila { $row }
part_last_rows = Las dos últimas filas
part_tile = El { $tile }
part_pair = El { $first } y el { $second }
part_last_three = Las tres últimas fichas

goal_board = Ordena todas las fichas
goal_row = Ordena la fila { $row }
goal_tile = Lleva el { $tile } a su lugar
goal_pair = Lleva el { $first } y el { $second } a su lugar

aim_home = [Ahora, el { $tile }.] Sin moverlo, lleva el hueco al lado que mira a su lugar y desliza la ficha. Repite hasta que llegue.
aim_park = [El { $first } y el { $second } entran juntos.] Primero deja el { $first } donde va el { $second }.
aim_clear = [El { $second } estorba.] Quedaría encerrado si colocas ahora el { $first }. Antes, lleva el { $second } { aim_away }.
aim_free = [El { $second } está encerrado.] Sácalo por el lado del { $first } y llévalo { aim_away }.
aim_away =
    { $line ->
        [row] dos casillas por debajo de su lugar
       *[column] dos casillas a la derecha de su lugar
    }
aim_follow =
    { $line ->
        [row] [Alinéalos.] No muevas el { $first } y pon el { $second } debajo.
       *[column] [Alinéalos.] No muevas el { $first } y pon el { $second } a su derecha.
    }
aim_turn = [Encaja la pareja.] Sin moverla, lleva el hueco al lugar del { $first }. Entra el { $first }, y el { $second } lo sigue.
aim_near = [Un atajo.] El { $first } y el { $second } llegan a su lugar en cuatro movimientos o menos, sin alinearlos.
aim_close = [Ya casi.] Con un movimiento, el { $first } y el { $second } quedan en su lugar.
aim_round = [Quedan tres.] Haz girar el { $first }, el { $second } y el { $third } hasta que estén en su lugar.

coach = El entrenador
coach_offer = Termínalo con el entrenador
coach_tile = ¿Qué ficha?
coach_move = ¿Y ahora?
coach_show = Ver paso
coach_tap = Toca el { $tile }.
coach_watch = Mira y luego prueba tú.
coach_failed = El entrenador no se cargó. Pulsa otra vez para reintentarlo.
coach_done = ¡Muy bien!
coach_next = Seguir
coach_finished = ¡Lo terminaste! El curso de «Aprende» enseña cada paso.

learn_heading = Aprende a resolverlo
learn_intro = Seis lecciones cortas te llevan de tu primera ficha a un 4×4 entero.
learn_start = Empezar
learn_go_on = Seguir con la lección { $lesson }
learn_passed = Hecha
lesson_of = { $lesson } de { $lessons }
lesson_next = Siguiente lección
lesson_name =
    { $lesson ->
        [1] Toques y cadenas
        [2] Una ficha a su lugar
        [3] Las dos últimas de la fila
        [4] Las dos últimas filas
        [5] Un 3×3 entero
       *[6] Un 4×4 entero
    }
lesson_how =
    { $teaches ->
        [slide] Toca una ficha junto al hueco y se deslizará. El hueco debe quedar al final.
        [run] Toca una ficha lejana en línea con el hueco y las de en medio se deslizarán con ella. Eso es una cadena: aquí bastan dos.
        [tile] Su lugar es la esquina superior izquierda. Pon el hueco junto a la ficha, del lado más cercano a su lugar, y deslízala. Luego rodéala con el hueco y repite.
        [next] Otra vez lo mismo, pero sin mover el 1. Lleva el hueco por el otro lado.
        [turn] Las dos últimas de la fila entran juntas. Estas ya están alineadas: lleva el hueco al lugar del 2 y toca el 2 y el 3.
        [pair] Lleva el 3 a la esquina, con el 4 debajo. Luego encaja la pareja.
        [swapped] Estas empiezan al revés, con el 4 encerrado. Lleva el 4 dos casillas por debajo de la esquina. Luego deja el 3 en ella y vuelve a alinearlas.
        [column] Las dos últimas filas van por columnas. Deja el 7 donde va el 4, con el 4 a su derecha, y encájalos. Las demás fichas solo giran.
        [columns] Encaja el 13 y el 9 en pareja, y luego el 14 y el 10. Las tres últimas fichas solo giran.
        [three] Lleva el 1 a su lugar, y luego el 2 y el 3 en pareja. Después haz las dos últimas filas.
       *[four] Haz la fila 1, luego la 2 y después las dos últimas. No toques las filas terminadas.
    }
lesson_on = Vamos al siguiente tablero.
lesson_passed = Lección { $lesson } terminada.
lesson_last_passed = ¡Resolviste un 4×4! Todos los tamaños se hacen igual. Ahora compite con un bot a tu medida.

drills = Ejercicios
drills_intro = Posiciones ilimitadas para ejercitar una parte, con la ruta más corta como objetivo. No entran en tus estadísticas.
drills_steps = Paso a paso
drill_target = La ruta más corta es de { moves }, sin tocar las filas terminadas.
drill_count = { moves } · óptimo { $shortest }
drill_shortest = { moves }: ¡es el óptimo!
drill_longer = { moves }. El óptimo es { $shortest }.
drill_shorter = { moves }, moviendo una fila terminada. Sin hacerlo, el óptimo es { $shortest }.
drill_show = Ver el óptimo
drill_next = Otra posición
drill_suggested = Lo más mejorable de tus últimas resoluciones
drill_go = Ejercitar

stages = Por etapas
stages_looking = Repasando tu resolución…
stages_failed = El entrenador no se cargó.
stages_praise = Seguiste bien el método: { moves }, frente a { $method } del entrenador desde donde empezaste cada etapa.
stages_time = Pasaste { $thinking } pensando y { $moving } moviendo.
stages_not_by_rows = Algunas fichas de abajo llegaron a su lugar junto con las filas de arriba, así que esta resolución no se evalúa por filas.
stages_shortest = Óptimo
stages_thinking = Pensar
stages_moving = Mover
stages_unfinished = sin terminar
stages_shortest_note = «Óptimo» es la ruta más corta desde donde empezaste esa parte, sin tocar las filas terminadas.
stages_thinking_note = «Pensar» es lo que dura una espera más allá del doble de tu espera habitual.
focus = Para trabajar: { $part }
focus_gain = Lo más mejorable: { $part }
focus_none = Ninguna parte destaca, así que busca velocidad.
focus_stopped = Aquí es donde paraste.
focus_moves = Te llevó { moves }, y el óptimo es { $shortest }.
focus_thinking = Aquí es donde más pensaste: { $time }. Busca la siguiente ficha mientras mueves esta.
focus_again = Repetir esta parte
