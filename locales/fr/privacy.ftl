privacy = Confidentialité
privacy_intro = Pas d’inscription, pas de publicité, pas de pistage. Le jeu ne demande ni adresse e-mail ni âge, et ne charge rien depuis un autre site.

privacy_kept = Ce qui est conservé, et combien de temps
privacy_cookie = Un cookie contenant un nombre aléatoire, qui permet au jeu de te reconnaître
privacy_cookie_time = Pendant un an après ta dernière partie.
privacy_results = Chaque course et chaque défi : le nom que tu as saisi, tes coups, ton temps et ta place
privacy_ratings = Tes cotes, tes meilleurs temps, tes grilles du jour, ton pion et ton éventuel nom public
privacy_tables = Chaque groupe : les noms de ses membres, leurs points et leurs derniers résultats
privacy_copy = Une copie de tes résolutions, seulement si tu la demandes
privacy_device = Tes résolutions et tes réglages, sur ton propre appareil
privacy_device_time = Jusqu’à ce que tu les effaces, ou que ton navigateur le fasse.
privacy_until_deleted = Jusqu’à ce que tu supprimes tes données.
privacy_days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
privacy_for_days = Pendant { privacy_days }.
privacy_tables_time = Pendant { privacy_days } après sa dernière course.
privacy_copy_until_deleted = Jusqu’à ce que tu y mettes fin, ou que tu supprimes tes données.
privacy_copy_days = Jusqu’à ce que tu y mettes fin, ou que tu passes { privacy_days } sans l’utiliser.

privacy_seen = Qui le voit
privacy_seen_by = Quiconque a le lien d’une course voit les noms qui y sont saisis, et l’hôte d’un groupe peut en télécharger les résultats. Les palmarès sont publics, et affichent un nom généré sauf si tu en choisis un. La personne qui gère ce serveur peut lire tout ce qu’il conserve.
privacy_address = Le jeu compte les requêtes par adresse réseau, en mémoire, pour empêcher les abus. Il ne stocke ni ne journalise jamais l’adresse, mais un réseau ou un proxy placé devant lui peut le faire.

privacy_deleting = Supprimer tes données
privacy_delete_how = Ouvre [Profil] sur ton propre appareil, et appuie sur « { data_delete } ». L’effet est immédiat, et tu peux tout télécharger avant. Les courses passées gardent tes coups et ta place, sous le nom « un ancien joueur ».
privacy_no_backups = Le jeu ne fait aucune sauvegarde de lui-même. Celles que son admin ferait ne sont pas modifiées.
privacy_backups =
    { $count ->
        [1] Une sauvegarde est faite chaque jour, et la dernière est conservée. Ce que tu supprimes y reste jusqu’à ce qu’elle soit remplacée.
       *[other] Une sauvegarde est faite chaque jour, et les { $count } dernières sont conservées. Ce que tu supprimes y reste jusqu’à ce qu’elles soient remplacées.
    }

privacy_operator = Qui gère ce serveur
privacy_no_contact = Aucun moyen de contact n’a été indiqué. Demande à la personne qui t’a donné le lien.
