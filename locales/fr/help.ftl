help = Aide
help_heading = Comment jouer

help_puzzle = Le taquin
help_puzzle_rules = Mets les tuiles en ordre, de gauche à droite et de haut en bas, avec la case vide en dernier. Touche une tuile dans la ligne ou la colonne de la case vide : elle glisse, avec toutes celles qui les séparent.
help_puzzle_done = Fini
help_puzzle_controls = Tu peux aussi balayer du doigt, ou déplacer la case vide avec les flèches ou W, A, S et D. Rien ne s’annule : revenir en arrière coûte aussi des coups.

help_race = Une course
help_race_start = Appuie sur « { race_friends } » et envoie le lien. Quand tout le monde est prêt, chacun reçoit la même grille au même instant. Une latence ordinaire ne te coûte rien.
help_race_track = Sur la piste, un pion avance pour chaque tuile qui est à sa place avec toutes celles au-dessus d’elle et à sa gauche. Cela montre la progression, pas qui va gagner.
help_race_end = Dès qu’une personne a fini, les autres ont un délai pour finir. L’arrivée d’un ordi ne lance pas ce délai. La course s’arrête aussi au temps limite, ou quand chaque personne a fini ou abandonné.
help_race_places = Ceux qui finissent sont classés au temps, les autres selon leurs coups restants. En cas d’égalité, qui a joué le moins de coups l’emporte.

help_group = Un groupe
help_group_leading = Pour une classe ou une salle, appuie sur « { home_host } » et montre cet écran. Il suffit de scanner le code pour entrer. Il n’y a que toi qui lances les manches, et tu peux télécharger les résultats. Le même lien marchera la semaine prochaine.
help_group_series = Dans un tournoi, chaque manche te donne un point, plus un par adversaire que tu bats. Sans aucun coup joué, pas de point. À total égal, le nombre de victoires départage.

help_tidy = Bien rangé ne veut pas dire presque fini
help_tidy_why = On compte les coups qu’il reste à jouer sur une grille, pas les tuiles à leur place. Ici, la grille en désordre est donc mieux classée.
help_tidy_caption =
    { $tiles ->
        [one] { $tiles } tuile à sa place, à { moves } de la fin
       *[other] { $tiles } tuiles à leur place, à { moves } de la fin
    }

help_limit_rule = Si une résolution dépasse en moyenne la limite de vitesse, en général { $limit } coups par seconde, le temps est non coté et n’est pas classé. Même les personnes les plus rapides restent en dessous.
help_limit_trust = C’est notre seul contrôle contre la triche. Un programme ralenti à une vitesse humaine y échappe, et notre propre solveur résout toute grille qu’on lui donne. Affronte des gens de confiance.

help_method = Comment le résoudre
help_method_lesson = Suivre les leçons
help_method_rows = Commence par le haut, une ligne à la fois. Amène les premières tuiles de la ligne à leur place, une par une.
help_method_pair = Les deux dernières d’une ligne se placent en paire. Gare le 3 dans le coin et le 4 en dessous, puis fais-les pivoter ensemble. Une fois la ligne finie, n’y touche plus.
help_method_columns = Fais les deux dernières lignes par colonnes, en partant de la gauche : fais pivoter la paire 13 et 9, puis la paire 14 et 10. Il suffit ensuite de faire tourner les trois tuiles qui restent.
help_method_runs = Touche la tuile du bout pour faire glisser toute une enfilade. Tu gagnes du temps, mais pas des coups.
help_demo_count =
    { $taps ->
        [one] { $taps } appui, { moves }
       *[other] { $taps } appuis, { moves }
    }

help_words = Vocabulaire
word_gap = Case vide
word_gap_meaning = La case où il n’y a pas de tuile.
word_move = Coup
word_move_meaning = Une tuile qui avance d’une case. Tout se compte en coups.
word_run = Enfilade
word_run_meaning = Les tuiles qui glissent ensemble en un seul appui, à un coup chacune.
word_route = Chemin
word_route_meaning = Une suite de coups.
word_board = Grille
word_board_meaning = La position de départ d’une course. Chacun en a une copie.
word_solve = Résolution
word_solve_meaning = Les coups d’un joueur sur une grille, avec leurs temps.
word_distance = Coups restants
word_distance_meaning = Les coups qu’une position demande encore, preuve à l’appui.
word_fewest = Minimum
word_fewest_meaning = La longueur du plus court chemin. Elle est prouvée, et affichée en vert.
word_par = Par
word_par_meaning = La longueur de notre meilleur chemin, sur les grilles trop grandes pour une preuve. Tu feras peut-être mieux.
word_unrated = Non coté
word_unrated_meaning = Un temps réalisé en dépassant la limite de vitesse.
word_seed = Graine
word_seed_meaning = Le nombre aléatoire qui détermine une grille.

help_languages = Langues
help_languages_made = Les traductions sont faites par un modèle d’IA et peuvent contenir des erreurs. Pour en corriger une, envoie le texte erroné et le bon à la personne qui gère ce serveur, ou modifie-le dans le code source du jeu, dans ce dossier :
