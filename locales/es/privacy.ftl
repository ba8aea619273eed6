privacy = Privacidad
privacy_intro = No hay que registrarse, y no hay publicidad ni rastreo. El juego no pide correo electrónico ni edad, y no carga nada de otros sitios.

privacy_kept = Qué se guarda y por cuánto tiempo
privacy_cookie = Una cookie con un número aleatorio, con la que el juego te reconoce
privacy_cookie_time = Un año desde la última vez que jugaste.
privacy_results = Cada carrera y cada reto: el nombre que escribiste, tus movimientos, tu tiempo y tu puesto
privacy_ratings = Tus niveles, récords, tableros diarios, avatar y nombre público, si lo tienes
privacy_tables = Cada grupo: los nombres de sus integrantes, sus puntos y sus últimos resultados
privacy_copy = Una copia de tus resoluciones, solo si la pides
privacy_device = Tus resoluciones y ajustes, en tu propio dispositivo
privacy_device_time = Hasta que los borres tú o tu navegador.
privacy_until_deleted = Hasta que borres tus datos.
privacy_days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
privacy_for_days = Durante { privacy_days }.
privacy_tables_time = Durante { privacy_days } desde su última carrera.
privacy_copy_until_deleted = Hasta que la desactives o borres tus datos.
privacy_copy_days = Hasta que la desactives o pases { privacy_days } sin usarla.

privacy_seen = Quién lo ve
privacy_seen_by = Quien tenga el enlace de una carrera ve los nombres escritos en ella, y el anfitrión de un grupo puede descargar sus resultados. Los rankings son públicos y muestran un nombre generado, salvo que elijas uno. Quien administra este servidor puede leer todo lo que se guarda en él.
privacy_address = Para frenar abusos, el juego cuenta en memoria las solicitudes de cada dirección de red. Nunca guarda ni registra la dirección, aunque una red o un proxy intermedios sí podrían hacerlo.

privacy_deleting = Cómo borrarlo
privacy_delete_how = Abre [Tú] en tu propio dispositivo y pulsa «{ data_delete }». El efecto es inmediato, y antes puedes descargarlo todo. Las carreras pasadas conservan tus movimientos y tu puesto, a nombre de «alguien que ya no juega».
privacy_no_backups = El juego no hace copias de seguridad por sí mismo. Las que haga su administrador no se modifican.
privacy_backups =
    { $count ->
        [one] Cada día se hace una copia de seguridad, y se conserva la última. Lo que borres seguirá en ella hasta que se reemplace.
       *[other] Cada día se hace una copia de seguridad, y se conservan las { $count } últimas. Lo que borres seguirá en ellas hasta que se reemplacen.
    }

privacy_operator = Quién administra este servidor
privacy_no_contact = No ha dejado datos de contacto. Pregunta a quien te dio el enlace.
