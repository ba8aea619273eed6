table_closed = Ce groupe est fermé
table_closed_cause = Son hôte l’a supprimé.
table_removed = Tu n’es plus dans ce groupe
table_removed_cause = L’hôte a retiré ta place. Si on te laisse revenir, cette page changera.
table_next_is_open = La prochaine course de ce groupe est ouverte.
table_has_gone_on = Ce groupe a refait la course depuis.
table_host_goes_on = Reste ici pour la prochaine manche.
table_join_next = Rejoindre le groupe

series = Tournoi aux points
series_length =
    { $rounds ->
        [0] Aucun
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
series_round = Manche { $round } sur { $rounds }
series_summary = { $settings } · { $round }
series_after = Points · { $round }
series_standings = Classement
series_this_round = Cette manche
series_all = Tout le classement
series_next_round = Manche suivante
series_new = Nouveau tournoi
series_points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
series_own = Tu es à la { $place } place sur { $players }, avec { series_points }.
series_up = monte de { $places }
series_down = descend de { $places }
series_you_win = Tu gagnes le tournoi !
series_wins = { $name } gagne le tournoi !
series_you_share = Tu gagnes le tournoi ex æquo !
series_shared = Tournoi gagné ex æquo !

people = Membres
people_search = Chercher un nom
people_nobody = Personne
people_extent = { $first }–{ $last } sur { $total }
people_earlier = Précédent
people_later = Suivant
people_from_done = reste { $distance }

lead_count_in =
    { $players ->
        [0] Scanne pour entrer
        [one] { $players } personne est là
       *[other] { $players } personnes sont là
    }
lead_you_are_in = Tu y es !
lead_needs_players = Montre cet écran à ton groupe. Il n’y a que toi qui peux donner le départ.
lead_host_starts = C’est l’hôte qui donne le départ.
lead_lock = Verrouiller
lead_unlock = Déverrouiller
lead_start = Démarrer
lead_start_round = Lancer la manche { $round }
lead_play = Jouer aussi
lead_count_done = Finis : { $done }/{ $players }
lead_featured = À suivre : { $name }
lead_join_next = Rejoins la prochaine manche :
lead_end_now = Arrêter
lead_end_warning = Tout le monde sera classé d’après sa grille telle qu’elle est.
lead_end_agree = Arrêter la course
lead_name = Nom
lead_remove = Retirer
lead_remove_warning = { $name } ne fera plus partie de ce groupe, et son nom disparaîtra de tous les écrans.
lead_readmit = Réadmettre
lead_hand_on = Nommer hôte
lead_hand_on_warning = { $name } animera ce groupe à ta place.
lead_sheet = Télécharger les résultats
lead_clear = Effacer le score
lead_clear_warning = Les points, les victoires et les résultats à télécharger seront tous effacés.
lead_delete = Supprimer ce groupe
lead_delete_warning = Son lien, ses membres et son score disparaîtront pour de bon.
