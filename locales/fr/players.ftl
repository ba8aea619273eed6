profile_offline = Tes cotes et tes autres réglages ont besoin d’une connexion. On réessaie…
profile_private = Il n’y a que toi qui vois cette page.
profile_tag = L’admin de ce serveur te connaît sous l’identifiant { $tag }.
profile_change_token = Changer de pion
profile_rating = Cote { $size } : { $rating }
profile_rated_races =
    { $races ->
        [one] { $races } course cotée
       *[other] { $races } courses cotées
    }
profile_rating_to_come = Ta cote { $size } s’affiche après cinq courses
profile_rating_so_far = Pour l’instant, elle est de { $rating }, et peut encore beaucoup bouger.
profile_rating_chart = Entre { $least } et { $most } sur les dernières courses
profile_rating_range = Au plus bas { $least }, au plus haut { $most }
profile_bests = Records en course
profile_ghosts = Tes défis
profile_tries =
    { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }
profile_mode =
    { $mode ->
        [computer] { $size } contre l’ordi
        [quick] Course express { $size }
        [challenge] Défi { $size }
        [daily] Grille du jour { $size }
       *[friends] { $size } entre amis
    }
profile_place = { $place } place sur { $of }
profile_practice = Entraînement
profile_unrated = Non coté
profile_unfinished = Pas fini
profile_unranked = Non classé

public_name = Nom public
public_name_shown = Dans les palmarès, tu t’appelles { $name }.
public_name_barred = L’admin de ce serveur a retiré ton profil des palmarès.
public_name_hidden = L’admin de ce serveur a masqué le nom que tu as saisi.
public_name_advice = Tout le monde peut voir les palmarès, et regarder ou affronter un de tes records. N’utilise pas ton nom complet.
public_name_prompt = Un nom
public_name_publish = Rendre public
public_name_withdraw = Revenir à un nom généré

data = Tes données
data_note = La suppression efface du serveur tes cotes, tes temps, tes résolutions et ton nom, et de cet appareil tes résolutions. Les courses passées t’appelleront « un ancien joueur ».
data_download = Télécharger
data_delete = Supprimer mes données
data_delete_warning = Tes cotes, tes temps et tes résolutions ne pourront pas être récupérés.
data_delete_agree = Supprimer pour de bon ?
data_deleted = Tes données sont supprimées.

carry_offer = Utiliser sur un autre appareil
carry_offer_note = Pas d’inscription : ce navigateur, c’est toi. Un code donne aussi ton profil à un autre appareil, ou à l’appli installée.
carry_get_code = Obtenir un code
carry_have_code = J’ai un code
carry_code_advice = Scanne ceci avec l’autre appareil, ou tape le code sur sa page d’accueil. Il marche une seule fois, pendant { $minutes } minutes. Quiconque l’a devient toi : ne le montre à personne.
carry = Ton profil sur cet appareil
carry_how = Utilise le code donné dans « Profil » sur ton autre appareil. Tes cotes et tes courses viennent avec.
carry_has_races = Cet appareil a ses propres courses.
carry_has_ghosts = Cet appareil a envoyé des défis à des amis.
carry_has_public_name = Cet appareil a son propre nom public.
carry_has_recovery = Cet appareil a son propre lien de récupération.
carry_has_solves = Les résolutions de cet appareil passent à ce joueur, sur le serveur aussi s’il garde les siennes. Si elles ne sont pas à toi, supprime-les d’abord dans « Profil ».
carry_warning = Avec le code d’un autre joueur, tout cela est laissé de côté. Pour garder aussi le profil actuel, ouvre-le d’abord sur un autre appareil ou [télécharge ses données].
carry_own_code = Cet appareil a déjà le profil de ce code. Utilise le code sur ton autre appareil.
carry_code = Ton code
carry_use = Utiliser le code
