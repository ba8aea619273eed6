solves = Resoluciones
solves_none = Aún no hay nada. Aquí estarán todas tus partidas y carreras.
solves_earlier = Resoluciones anteriores
solves_in_hand = En curso
journal_failing = El almacenamiento está lleno o bloqueado, así que tus resoluciones pueden perderse al cerrar esta página. Aún puedes jugar y exportarlas.

solve = Tu resolución
solve_alone = { $board }, a solas
solve_struck = Excluida
solve_spoilt = Práctica, cuenta como DNF
solve_challenge = Retar a un amigo
solve_strike = Excluir de mis estadísticas
solve_put_back = Devolver a mis estadísticas
solve_no_moves = No se guardaron sus movimientos, así que no tiene replay.
solve_sealed = Este tablero puede seguir en carrera, así que su replay se abrirá más tarde.
solve_unknown = Esa resolución no está aquí
solve_unknown_cause = Una resolución solo se abre en un dispositivo que la tenga. Para mostrársela a un amigo, envíale un reto.

session = Sesión
session_all = Todas las sesiones
session_current = Esta sesión
session_from = Desde el { $date }
session_new = Nueva sesión
session_empty = Tus resoluciones aparecerán aquí. La tecla Espacio genera el siguiente tablero.
session_number = N.º
session_average = ao{ $count }
session_best = récord
session_new_best = nuevo récord
session_earlier = Anteriores

files = Resoluciones en archivo
files_note = Al importar, los datos se combinan: nada se pierde ni se duplica. Sirve este archivo o un CSV de estadísticas.
files_export = Exportar
files_import = Importar
import_done =
    { $changed ->
        [0] Nada nuevo: ya tienes todo lo de ese archivo.
        [one] { $changed } resolución importada.
       *[other] { $changed } resoluciones importadas.
    }
import_failed = { $cause } No se importó nada.
import_no_room = El almacenamiento está lleno o bloqueado.
import_unreadable = El navegador no pudo leer ese archivo.
import_too_large = Ese archivo supera el límite de { $most } MB.
import_foreign = Ese no es un archivo de resoluciones de Tilerace. Si es una hoja de cálculo, guárdala como CSV en UTF-8, con su encabezado.
import_damaged = Ese archivo está incompleto o se ha modificado.
import_newer = Ese archivo es de una versión más reciente de Tilerace. Recarga y vuelve a intentarlo.
import_empty = Ese archivo no contiene resoluciones.
import_entry = La resolución { $nth } no puede estar bien: { $cause }.
import_row = La línea { $line } no puede estar bien: { $cause }.
import_no_board = no tiene un tablero de su tamaño
import_other_board = su semilla no genera su tablero
import_false_route = sus movimientos no concuerdan con su tablero y sus cifras
import_bad_date = su fecha está fuera de rango
import_no_column = Falta la columna «{ $column }».
import_empty_cell = La línea { $line } no tiene nada en «{ $column }».
import_cell = La línea { $line } tiene «{ $text }» en «{ $column }», y eso no se puede leer.
import_ambiguous_date = La línea { $line } tiene «{ $text }», y no se sabe si va primero el día o el mes. Guarda las fechas como año-mes-día.

keep = Guardar copia en el servidor
keep_heading = Ponlas a salvo
keep_off_note = Tus resoluciones solo están en este dispositivo. En el servidor te siguen a otros dispositivos y no se pierden al borrar los datos del navegador. Hasta { $most } MB.
keep_offer = Tus resoluciones se quedan aquí, a menos que el servidor las guarde.
keep_working = Tus resoluciones se guardan en el servidor. Sincronizando…
keep_up_to_date = Tus resoluciones se guardan en el servidor y están al día: { $used } de { $most } MB.
keep_full = Tu espacio de { $most } MB en el servidor está lleno, así que las resoluciones nuevas se quedan en este dispositivo. Expórtalas por si acaso.
keep_failed = Tus últimas resoluciones aún no están en el servidor. { $cause }
keep_stop = Dejar de guardarlas
keep_stop_warning = Se borrará la copia del servidor. Cada dispositivo conserva las resoluciones que tiene.
keep_stop_agree = Borrar la copia

recovery_note = Con un enlace de recuperación vuelves a ser tú en cualquier navegador, con tus carreras y tus grupos.
recovery_without_copy = Solo recupera tus resoluciones si el servidor las guarda.
recovery_make = Guardar enlace de recuperación
recovery_works = Tienes un enlace de recuperación. No se puede volver a mostrar.
recovery_advice = Guárdalo fuera de este navegador, por ejemplo en un gestor de contraseñas. Quien lo tenga pasa a ser tú.
recovery_download = Guardar como archivo
recovery_revoke = Anular el enlace
recovery_revoke_warning = El enlace dejará de funcionar. En los dispositivos que ya lo usaron sigues siendo tú.
recovery_revoke_agree = Anular
recover = Vuelve a ser tú
recover_how = Este enlace trae a este dispositivo tus carreras, tus grupos y tus resoluciones guardadas.
recover_go = Recuperar
recover_unknown = Este enlace de recuperación se anuló o está incompleto.
