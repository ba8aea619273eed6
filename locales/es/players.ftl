profile_offline = Tus niveles y tus otros ajustes necesitan conexión. Reintentando…
profile_private = Solo tú puedes ver esta página.
profile_tag = El administrador de este servidor te conoce por la etiqueta { $tag }.
profile_change_token = Cambiar avatar
profile_rating = Nivel en { $size }: { $rating }
profile_rated_races =
    { $races ->
        [one] { $races } carrera puntuable
       *[other] { $races } carreras puntuables
    }
profile_rating_to_come = Tu nivel en { $size } aparece tras cinco carreras
profile_rating_so_far = Por ahora es { $rating }, y puede cambiar mucho.
profile_rating_chart = Entre { $least } y { $most } en las últimas carreras
profile_rating_range = Más bajo: { $least }; más alto: { $most }
profile_bests = Récords en carreras
profile_ghosts = Tus retos
profile_tries =
    { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }
profile_mode =
    { $mode ->
        [computer] { $size } contra bots
        [quick] Partida rápida { $size }
        [challenge] Reto { $size }
        [daily] Tablero diario { $size }
       *[friends] { $size } con amigos
    }
profile_place = { $place } de { $of }
profile_practice = Práctica
profile_unrated = No puntúa
profile_unfinished = Sin terminar
profile_unranked = Sin clasificar

public_name = Nombre público
public_name_shown = En los rankings apareces como { $name }.
public_name_barred = El administrador de este servidor te ha retirado de los rankings.
public_name_hidden = El administrador de este servidor ha ocultado el nombre que escribiste.
public_name_advice = Cualquiera puede ver los rankings, y mirar un récord tuyo o competir contra él. No uses tu nombre completo.
public_name_prompt = Un nombre
public_name_publish = Hacer público
public_name_withdraw = Volver a un nombre generado

data = Tus datos
data_note = Al borrarlos, se eliminan del servidor tus niveles, tiempos, resoluciones y nombre, y de este dispositivo, tus resoluciones. En las carreras pasadas figurarás como «alguien que ya no juega».
data_download = Descargar
data_delete = Borrar mis datos
data_delete_warning = Tus niveles, tiempos y resoluciones no se podrán recuperar.
data_delete_agree = ¿Borrar para siempre?
data_deleted = Tus datos se han borrado.

carry_offer = Usar en otro dispositivo
carry_offer_note = No hay que registrarse: este navegador eres tú. Con un código, también serás tú en otro dispositivo o en la app instalada.
carry_get_code = Pedir un código
carry_have_code = Tengo un código
carry_code_advice =
    { $minutes ->
        [one] Escanea esto con el otro dispositivo, o escribe el código en su página de inicio. Sirve una vez, durante { $minutes } minuto. Quien lo tenga pasa a ser tú, así que no se lo muestres a nadie.
       *[other] Escanea esto con el otro dispositivo, o escribe el código en su página de inicio. Sirve una vez, durante { $minutes } minutos. Quien lo tenga pasa a ser tú, así que no se lo muestres a nadie.
    }
carry = Juega también aquí
carry_how = Usa el código que aparece en «Tú» en tu otro dispositivo. Con él llegan tus niveles y tus carreras.
carry_has_races = Este dispositivo tiene sus propias carreras.
carry_has_ghosts = Este dispositivo ha enviado retos a amigos.
carry_has_public_name = Este dispositivo tiene su propio nombre público.
carry_has_recovery = Este dispositivo tiene su propio enlace de recuperación.
carry_has_solves = Las resoluciones de este dispositivo pasan a ser de ese jugador, también en el servidor si guarda las suyas. Si no son tuyas, bórralas antes en «Tú».
carry_warning = Si usas el código de otro jugador, dejas eso atrás. Para conservar también el jugador actual, úsalo antes en otro dispositivo o [descarga sus datos].
carry_own_code = Este dispositivo ya es el jugador de ese código. Úsalo en tu otro dispositivo.
carry_code = Tu código
carry_use = Usar código
