share = Partager
share_send = Envoyer à un ami
share_copy = Copier texte et lien
share_save = Enregistrer l’image
share_tries = Voir qui essaie
share_retry = Réessayer
share_making_link = Création de ton lien…
share_board_only = Tu n’as pas de connexion : ce lien ouvre donc la grille sans ta résolution.
share_copied = Copié. Colle-le dans un message à un ami.
share_cannot_copy = Ce navigateur refuse de copier. Sélectionne le texte ci-dessus, et copie-le.
share_saving = Enregistrement de l’image. Si rien n’arrive, fais-en une capture d’écran.
share_no_picture = Ce navigateur refuse de dessiner l’image.

share_won = J’ai gagné une course Tilerace { $size } en { $time }.
share_solved = J’ai résolu une grille Tilerace { $size } en { $time }.
share_was_practice = C’était un entraînement.
share_dare = Peux-tu battre mon temps ?
share_unfinished = Je n’ai pas fini cette grille Tilerace { $size }. Tu y arrives, toi ?
share_daily = Tilerace, grille du jour { $size }, { $date }
share_daily_time = { $time } en { moves }
share_daily_unfinished = Je ne l’ai pas finie. Tu y arrives, toi ?
share_streak =
    { $days ->
        [one] 🔥 { $days } jour de suite
       *[other] 🔥 { $days } jours de suite
    }

card_won = { $name } a gagné
card_placed = { $name } a pris la { $place } place
card_solved = { $name } a réussi
card_tried = { $name } a essayé
card_i_solved = J’ai réussi
card_i_tried = J’ai essayé
card_short = À { moves } de la fin
card_lead = { $margin } devant { $name }, dans une course à { $players }
card_players = Dans une course à { $players }
card_practice = À l’entraînement
card_try = Essaie cette grille
card_play_daily = Joue la grille du jour
card_description = Une image qui dit : { $headline }, { $result }
