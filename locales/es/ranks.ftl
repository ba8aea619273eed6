ranks_times = Tiempos
ranks_ratings = Niveles
ranks_dailies = Diarios

leaderboard_times = Mejores tiempos
leaderboard_when = Cuándo
leaderboard_today = Hoy
leaderboard_week = Semana
leaderboard_all = Siempre
leaderboard_shuffle = Mezcla { shuffle_word }
leaderboard_empty = Aún no hay nadie.
leaderboard_no_time = No tienes ningún tiempo de { $size } { shuffle_word } en una carrera puntuable. Los tableros diarios, los retos y las carreras contra bots no cuentan.
leaderboard_no_rating = No has jugado ninguna carrera puntuable de { $size } { shuffle_word }. Para eso hay que competir con otra persona.
leaderboard_no_time_lately =
    { $period ->
        [today] Tienes un tiempo en «Siempre», pero ninguno hoy.
       *[week] Tienes un tiempo en «Siempre», pero ninguno esta semana.
    }
leaderboard_no_race_lately =
    { $period ->
        [today] Apareces en «Siempre», pero hoy no has jugado ninguna carrera así.
       *[week] Apareces en «Siempre», pero esta semana no has jugado ninguna carrera así.
    }
leaderboard_times_caution = Nada impide usar un solucionador ajustado a velocidad humana, así que juzga cada tiempo por sus movimientos.
leaderboard_ratings_caution = El nivel aparece desde la quinta carrera. Nada impide usar un solucionador ajustado a velocidad humana.
leaderboard_about = Cómo funciona
leaderboard_about_times = Cualquiera puede mirar un récord que tenga enlace, o competir contra él. Nunca se muestran su carrera ni sus rivales.
leaderboard_about_ratings = El nivel es la habilidad que muestran tus puestos, menos el triple de la incertidumbre. Cada tamaño tiene el suyo.
leaderboard_limit = El límite de velocidad, normalmente { $limit } movimientos por segundo, solo descarta la llegada instantánea de un programa. No impide que alguien compita contra sí mismo. Los días y las semanas cambian a medianoche UTC.
leaderboard_names = Apareces con un nombre generado, salvo que elijas uno en [Tú]. Para denunciar un nombre, dale al administrador la etiqueta que tiene al lado.

ranking_rank = N.º
ranking_rating = Nivel
ranking_new = Nuevo

best = Un récord
best_set = { $size } { shuffle_word }, { $date }
best_watch = Mirar
best_gone = Esa resolución no está disponible
best_gone_cause = Su resultado caducó, quien la hizo salió de los rankings o el enlace está mal.

date = { date_recent } { $year }
date_recent =
    { $month ->
        [1] { $day } ene
        [2] { $day } feb
        [3] { $day } mar
        [4] { $day } abr
        [5] { $day } may
        [6] { $day } jun
        [7] { $day } jul
        [8] { $day } ago
        [9] { $day } sep
        [10] { $day } oct
        [11] { $day } nov
       *[other] { $day } dic
    }
date_month =
    { $month ->
        [1] Enero de { $year }
        [2] Febrero de { $year }
        [3] Marzo de { $year }
        [4] Abril de { $year }
        [5] Mayo de { $year }
        [6] Junio de { $year }
        [7] Julio de { $year }
        [8] Agosto de { $year }
        [9] Septiembre de { $year }
        [10] Octubre de { $year }
        [11] Noviembre de { $year }
       *[other] Diciembre de { $year }
    }
date_weekday =
    { $weekday ->
        [0] Lu
        [1] Ma
        [2] Mi
        [3] Ju
        [4] Vi
        [5] Sá
       *[other] Do
    }
