solo_new = Nuevo
solo_restart = Reinicio
solo_hint = Pista
solo_show = Mostrar
solo_stop = Parar
solo_share_text = ¿Puedes resolver este tablero?
solo_new_board = Un tablero nuevo.
solo_clock_waits = El reloj arranca con tu primer movimiento.
solo_working = Calculando…
solo_no_solver = Sin solucionador
solo_no_solver_cause = El solucionador no se cargó. Puedes jugar sin él.
solo_par_beaten = { figure }, tú { $own }
solo_slide = Desliza el { tile_and_way }.
solo_showing = Mostrando el movimiento { $nth } de { $moves }.
solo_looking = Buscando una ruta…

practice_known = Práctica: este tablero no está recién generado.
practice_repeated = Práctica: solo cuenta el primer intento.
practice_aided = Práctica: una partida con ayuda no cuenta.
practice_paused = Práctica: una partida con pausa no cuenta.

verdict_spoken = Resuelto en { $time } segundos y { moves }.
verdict_perfect = ¡Perfecto! No hay ruta más corta.
verdict_over_fewest = { moves } más que el Mínimo
verdict_matched_par = ¡Igualaste el Par!
verdict_over_par = { moves } más que el Par
verdict_beat_par = ¡Mejoraste el Par por { $moves }!
verdict_pace = { $pace } movimientos por segundo.
verdict_best = ¡Tu mejor tiempo, por { $margin }!
verdict_average = Media de 5: { $average }

paste = Pegar un tablero
paste_how = De 3×3 a 6×6. Pon cada fila en una línea o entre barras, y 0 o _ para el hueco. También sirve una tabla, una secuencia de mezcla, una solución o un enlace.
paste_play = Jugarlo
paste_too_long = Es demasiado largo para un tablero: el límite es de 10 000 caracteres.

statistics = Estadísticas
statistics_none = Aún no hay nada con este tamaño y esta mezcla.
statistics_latest = Actual
statistics_best = Récord
statistics_average = Media de { $count }
statistics_finished = Terminados
statistics_finished_of = { $finished } de { $attempts }
statistics_least_moves = Menos movimientos
statistics_pace = Movs. por segundo
statistics_over_fewest = Movs. sobre el Mínimo
statistics_over_par = Movs. sobre el Par
statistics_chart =
    { $attempts ->
        [one] Tiempo del último intento, de { $least } a { $most }
       *[other] Tiempos de los últimos { $attempts } intentos, de { $least } a { $most }
    }
statistics_chart_key = Cada punto es un tiempo, empezando por el más antiguo. La línea es la media de 5.
statistics_export = Exportar como CSV
statistics_note = Solo cuenta el primer intento en un tablero recién generado. Si lo dejas, lo pausas o usas ayuda, cuenta como sin terminar (DNF). La media descarta el 5% mejor y el 5% peor.
