part_row = Ligne { $row }
part_last_rows = Les deux dernières lignes
part_tile = Le { $tile }
part_pair = Le { $first } et le { $second }
part_last_three = Les trois dernières tuiles

goal_board = Mets toutes les tuiles en ordre
goal_row = Mets la ligne { $row } en ordre
goal_tile = Amène le { $tile } à sa place
goal_pair = Amène le { $first } et le { $second } à leur place

aim_home = [Au tour du { $tile }.] Amène la case vide contre lui, du côté le plus proche de sa place, puis glisse-le dedans. Répète jusqu’à ce qu’il y soit.
aim_park = [Le { $first } et le { $second } se placent ensemble.] Gare d’abord le { $first } à la place du { $second }.
aim_clear = [Le { $second } gêne.] Il serait coincé si tu garais le { $first } maintenant : amène-le d’abord { aim_away }.
aim_free = [Le { $second } est coincé.] Fais-le sortir en passant à côté du { $first }, et amène-le { aim_away }.
aim_away =
    { $line ->
        [row] deux cases sous sa place
       *[column] deux cases à droite de sa place
    }
aim_follow =
    { $line ->
        [row] [Aligne-les.] Laisse le { $first } où il est, et amène le { $second } juste en dessous.
       *[column] [Aligne-les.] Laisse le { $first } où il est, et amène le { $second } à sa droite.
    }
aim_turn = [Fais pivoter la paire.] Contourne-la avec la case vide, jusqu’à la place du { $first }. Le { $first } y glisse, et le { $second } suit.
aim_near = [Un raccourci.] Le { $first } et le { $second } sont à quatre coups au plus de leur place, sans avoir à les aligner.
aim_close = [Tu y es presque.] Un seul coup met le { $first } et le { $second } à leur place.
aim_round = [Plus que trois.] Fais tourner le { $first }, le { $second } et le { $third } jusqu’à leur place.

coach = Le coach
coach_offer = Finir avec le coach
coach_tile = Quelle tuile ?
coach_move = Quel coup ?
coach_show = Voir l’étape
coach_tap = Touche le { $tile }.
coach_watch = Regarde, puis essaie à ton tour.
coach_failed = Le coach n’a pas pu se charger. Appuie encore pour réessayer.
coach_done = Bravo !
coach_next = Suivant
coach_finished = Tu l’as finie ! Les leçons, dans « Apprendre », expliquent chaque étape.

learn_heading = Apprends à résoudre le taquin
learn_intro = Six petites leçons te mènent de ta première tuile à un 4×4 entier.
learn_start = Commencer
learn_go_on = Continuer avec la leçon { $lesson }
learn_passed = Fait
lesson_of = { $lesson } sur { $lessons }
lesson_next = Leçon suivante
lesson_name =
    { $lesson ->
        [1] Coups et enfilades
        [2] Une tuile à sa place
        [3] La fin d’une ligne
        [4] Les 2 lignes du bas
        [5] Un 3×3 entier
       *[6] Un 4×4 entier
    }
lesson_how =
    { $teaches ->
        [slide] Touche une tuile voisine de la case vide, et elle y glisse. La case vide doit finir en dernier.
        [run] Touche une tuile éloignée, alignée avec la case vide : toutes celles qui les séparent glissent avec elle. C’est une enfilade, et ici deux enfilades suffisent.
        [tile] Sa place est le coin en haut à gauche. Amène la case vide à côté de la tuile, du côté le plus proche du coin, et fais-y glisser la tuile. Puis contourne-la avec la case vide, et recommence.
        [next] Même chose, mais sans déplacer le 1. Fais passer la case vide de l’autre côté.
        [turn] Les deux dernières tuiles d’une ligne se placent ensemble. Ici, elles sont déjà alignées : amène la case vide à la place du 2, puis touche le 2 et le 3.
        [pair] Amène le 3 dans le coin, avec le 4 en dessous. Puis fais pivoter la paire.
        [swapped] Ici, les deux sont inversés, et le 4 est coincé. Amène le 4 deux cases sous le coin. Puis gare le 3, et aligne-les de nouveau.
        [column] Les deux dernières lignes se font par colonnes. Gare le 7 à la place du 4, avec le 4 à sa droite, et fais-les pivoter. Il suffit ensuite de faire tourner le reste.
        [columns] Fais pivoter la paire 13 et 9, puis la paire 14 et 10. Il suffit ensuite de faire tourner les trois dernières tuiles.
        [three] Amène le 1 à sa place, puis la paire 2 et 3. Fais ensuite les deux dernières lignes.
       *[four] Fais la ligne 1, puis la ligne 2, puis les deux dernières. Ne touche plus à une ligne finie.
    }
lesson_on = Passons à la grille suivante.
lesson_passed = Et voilà, leçon { $lesson } terminée.
lesson_last_passed = Tu as résolu un 4×4 ! C’est pareil à toutes les tailles. Affronte maintenant un ordi à ton niveau.

drills = Exercices
drills_intro = Des positions à l’infini pour un même passage, avec le chemin le plus court comme objectif. Elles ne comptent pas dans tes statistiques.
drills_steps = Une étape à la fois
drill_target = Au mieux, il faut { moves }, sans toucher aux lignes finies.
drill_count = { moves } · au mieux { $shortest }
drill_shortest = { moves } : c’est le plus court !
drill_longer = { moves }. Au mieux, il en faut { $shortest }.
drill_shorter = { moves }, en déplaçant une ligne finie. Sans cela, il en faut au mieux { $shortest }.
drill_show = Voir le plus court
drill_next = Autre position
drill_suggested = Le plus à gagner dans tes dernières résolutions
drill_go = M’exercer

stages = Par étapes
stages_looking = Analyse de ta résolution…
stages_failed = Le coach n’a pas pu se charger.
stages_praise = Tu as bien suivi la méthode : { moves }, contre { $method } pour le coach en partant de là où tu as commencé chaque étape.
stages_time = Tu as passé { $thinking } à réfléchir, et { $moving } à agir.
stages_not_by_rows = Des tuiles du bas ont trouvé leur place en même temps que les lignes du dessus : cette résolution n’est donc pas évaluée par lignes.
stages_shortest = Au mieux
stages_thinking = Réflexion
stages_moving = Action
stages_unfinished = pas fini
stages_shortest_note = « Au mieux » part de là où tu as commencé ce passage, sans toucher aux lignes finies.
stages_thinking_note = La réflexion, c’est la part d’une attente qui dépasse le double de ton attente habituelle.
focus = À travailler : { $part }
focus_gain = Le plus à gagner : { $part }
focus_none = Aucun passage ne ressort : vise la vitesse.
focus_stopped = C’est ici que tu as arrêté.
focus_moves = Il t’a fallu { moves }, contre { $shortest } au mieux.
focus_thinking = C’est là que tu as le plus réfléchi : { $time }. Cherche la tuile suivante pendant que tu déplaces celle-ci.
focus_again = Refaire ce passage
