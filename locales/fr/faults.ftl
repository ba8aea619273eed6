fault_version = Cette version du jeu ne lit que les relevés de version { $version }.
fault_size = La grille n’est pas un { $size }.
fault_commitment = La graine, la taille et le mélange ne donnent pas l’empreinte du salon.
fault_dealer = Cette version du jeu n’a pas de générateur { $dealer }.
fault_board = La graine ne donne pas cette grille.
fault_kind_word =
    { $kind ->
        [fewest] Minimum
       *[par] Par
    }
fault_claim_kind = Une grille { $size } n’a pas de { fault_kind_word }.
fault_claim_moves = Le { fault_kind_word } indiqué est { $given }, mais son chemin compte { moves }.
fault_claim_route = Le chemin du { fault_kind_word } ne résout pas la grille.
fault_no_seats = Il n’y a aucun joueur.
fault_seat_twice = Joueur { $seat } : figure deux fois.
fault_moves = Joueur { $seat } : le relevé indique { moves }, mais son chemin en compte { $found }.
fault_time_count = Joueur { $seat } : { moves } pour { $times } temps.
fault_times_backwards = Joueur { $seat } : ses temps vont à reculons.
fault_before_start = Joueur { $seat } : a joué avant son départ.
fault_after_finish = Joueur { $seat } : son coup { $nth } vient après son arrivée.
fault_illegal_move = Joueur { $seat } : son coup { $nth } est impossible.
fault_position = Joueur { $seat } : ses coups ne mènent pas à sa position.
fault_finish_missing = Joueur { $seat } : a résolu la grille, mais n’a pas d’arrivée.
fault_false_finish = Joueur { $seat } : a une arrivée, mais ses coups ne résolvent pas la grille.
fault_finished_and_gave_up = Joueur { $seat } : a à la fois fini et abandonné.
fault_time = Joueur { $seat } : le temps indiqué est { $given } ms, mais son dernier coup et une éventuelle pénalité donnent { $found }.
fault_should_be_unrated = Joueur { $seat } : a dépassé la limite de vitesse, mais son temps n’est pas marqué « non coté ».
fault_should_be_rated = Joueur { $seat } : son temps est non coté, mais respecte la limite de vitesse.
fault_bound_too_low = Joueur { $seat } : la distance indiquée est { $given }, soit moins que ce que prouve n’importe quelle recherche.
fault_not_level = Joueur { $seat } : sa distance n’est pas ramenée au niveau d’une borne plus basse.
fault_distance = Joueur { $seat } : la distance indiquée est { $given }, mais elle vaut { $found }.
fault_place = Joueur { $seat } : la place indiquée est { $given }, mais les temps, les distances et les coups lui donnent la place { $found }.
fault_place_missing = Joueur { $seat } : aucune place n’est indiquée, mais les temps, les distances et les coups lui donnent la place { $found }.
fault_place_extra = Joueur { $seat } : la place indiquée est { $given }, mais les temps, les distances et les coups ne lui en donnent aucune.
fault_order = Les joueurs ne sont pas dans l’ordre des places.
fault_wait = Le délai n’a pas commencé à la première arrivée.
fault_deadline = Joueur { $seat } : son temps dépasse l’échéance, { $deadline } ms.
fault_ending = La fin de la course ne découle pas des temps des joueurs.
fault_fewest_disproved = Le Minimum indiqué est { $given }, mais le plus court chemin compte { moves }.
fault_distance_disproved = Joueur { $seat } : la distance indiquée est { $given }, mais le plus court chemin compte { moves }.
