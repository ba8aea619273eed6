story_result = Résultat
story_play_on = Continuer

replay = Replay
replay_done_in = ✓ { moves }
replay_route = Chemin
replay_in_slidysim = Ouvrir dans slidysim
replay_pace =
    { $who ->
        [you] { replay_claimed_route } avance à ton rythme.
       *[other] { replay_claimed_route } avance au rythme de { $name }.
    }
replay_claimed_route =
    { $kind ->
        [fewest] Le chemin du Minimum
       *[par] Le chemin du Par
    }
replay_step_back = Reculer
replay_step_on = Avancer
replay_speed = Vitesse

review = Analyse
review_no_solver = Le solveur n’a pas pu se charger.

chart_exact = Coups restants, exactement
chart_bound = Coups restants, au moins
chart_start = Départ
chart_measuring = Mesure de chaque position…
chart_key = Un point marque des coups perdus. Touches-en un pour voir la position.
chart_key_with_lead = Un point marque des coups perdus, et la bande indique qui menait. Touche l’un ou l’autre.
chart_key_bound = Un point marque des coups qui ont ramené à leur position de départ.
chart_key_bound_with_lead = Un point marque des coups qui ont ramené à leur position de départ. La bande indique qui a la courbe la plus basse.

losses_no_move =
    { $who ->
        [you] Tu n’as joué aucun coup.
       *[other] { $name } n’a joué aucun coup.
    }
losses_none =
    { $who ->
        [you] Tu n’as perdu aucun coup.
       *[other] { $name } n’a perdu aucun coup.
    }
losses_some = Un chemin parfait ferait gagner { moves }, surtout ici :
losses_chip = Coup { $nth } : { $change }
losses_none_bound = Rien ne prouve qu’un coup a été perdu.
losses_some_bound = { moves } pour revenir au point de départ :

lead_kept =
    { $who ->
        [you] Personne n’est jamais passé devant toi.
       *[other] Personne n’a jamais dépassé { $name }.
    }
lead_kept_bound =
    { $who ->
        [you] Aucune courbe n’est passée sous la tienne.
       *[other] Aucune courbe n’est passée sous celle de { $name }.
    }
lead_changes_bound = Là où une autre courbe est devenue la plus basse :
lead_changes =
    { $changes ->
        [1] Un seul changement en tête :
       *[other] { $changes } changements en tête :
    }
lead_last_changes = { $changes } changements en tête. Les derniers :
lead_chip = { $time } : { $name }
lead_note = Chacun ouvre la dernière erreur de la personne dépassée.

moment = La position choisie
moment_move =
    { $who ->
        [you] Ton coup { $nth }, à { $time }
       *[other] Coup { $nth } de { $name }, à { $time }
    }
moment_end =
    { $who ->
        [you] Ta position finale
       *[other] Position finale de { $name }
    }
moment_distance = Coups restants : { $distance }.
moment_bound = Coups restants : au moins { $distance }.
moment_slid = Joué : le { tile_and_way }.
moment_lost =
    { $more ->
        [0] Joué : le { tile_and_way }, ce qui a fait perdre { moves }.
        [one] Joué : le { tile_and_way } et { $more } autre dans le mauvais sens, ce qui a fait perdre { moves }.
       *[other] Joué : le { tile_and_way } et { $more } autres dans le mauvais sens, ce qui a fait perdre { moves }.
    }
moment_looking = Recherche d’un meilleur coup…
moment_better = Mieux : glisser le { tile_and_way }.
moment_detour = Joué : le { tile_and_way }, pour revenir ici après { moves }.
moment_copy = Copier :

splits = Temps de passage
splits_done = Fin
splits_note = Un temps de passage, c’est le moment où les lignes jusqu’à celle-ci ont été en ordre pour la première fois.
