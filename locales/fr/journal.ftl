solves = Résolutions
solves_none = Rien pour l’instant. Tu retrouveras ici toutes tes parties et tes courses.
solves_earlier = Résolutions précédentes
solves_in_hand = En cours
journal_failing = Le stockage est plein ou bloqué : tes résolutions risquent d’être perdues à la fermeture de cette page. Tu peux toujours jouer, et les exporter.

solve = Ta résolution
solve_alone = { $board }, en solo
solve_struck = Rayée
solve_spoilt = Entraînement, compté comme DNF
solve_challenge = Défier un ami
solve_strike = Rayer de mes statistiques
solve_put_back = Remettre dans mes statistiques
solve_no_moves = Ses coups n’ont pas été gardés : elle n’a donc pas de replay.
solve_sealed = Cette grille sert peut-être encore dans une course : son replay s’ouvrira plus tard.
solve_unknown = Résolution introuvable ici
solve_unknown_cause = Une résolution ne s’ouvre que sur un appareil qui la possède. Pour la montrer à un ami, envoie-lui un défi.

session = Session
session_all = Toutes les sessions
session_current = Cette session
session_from = Début : { $date }
session_new = Nouvelle session
session_empty = Tes résolutions s’afficheront ici. La touche Espace tire la grille suivante.
session_number = N°
session_average = ao{ $count }
session_best = record
session_new_best = nouveau record
session_earlier = Précédentes

files = Tes résolutions en fichier
files_note = L’import fusionne : rien n’est perdu ni en double. Il accepte ce fichier, ou un CSV de statistiques.
files_export = Exporter
files_import = Importer
import_done =
    { $changed ->
        [0] Rien de nouveau : tu as déjà tout ce fichier.
        [one] { $changed } résolution importée.
       *[other] { $changed } résolutions importées.
    }
import_failed = { $cause } Rien n’a été importé.
import_no_room = Le stockage est plein ou bloqué.
import_unreadable = Le navigateur n’a pas pu lire ce fichier.
import_too_large = Ce fichier dépasse la limite de { $most } Mo.
import_foreign = Ce n’est pas un fichier de résolutions Tilerace. Depuis un tableur, enregistre-le en CSV UTF-8, avec son en-tête.
import_damaged = Ce fichier a été tronqué ou modifié.
import_newer = Ce fichier vient d’une version plus récente de Tilerace. Recharge la page, puis réessaie.
import_empty = Ce fichier ne contient aucune résolution.
import_entry = La résolution { $nth } est incorrecte : { $cause }.
import_row = La ligne { $line } est incorrecte : { $cause }.
import_no_board = elle n’a pas de grille de sa taille
import_other_board = sa graine ne donne pas sa grille
import_false_route = ses coups ne concordent pas avec sa grille et ses chiffres
import_bad_date = sa date est hors limites
import_no_column = Il manque la colonne « { $column } ».
import_empty_cell = La ligne { $line } n’a rien sous « { $column } ».
import_cell = La ligne { $line } contient « { $text } » sous « { $column } », ce qui est illisible.
import_ambiguous_date = La ligne { $line } contient « { $text } », qui peut commencer par le jour comme par le mois. Enregistre les dates au format année-mois-jour.

keep = Les garder sur le serveur
keep_heading = Mets-les à l’abri
keep_off_note = Tes résolutions ne sont que sur cet appareil. Sur le serveur, elles te suivent sur d’autres appareils et survivent au nettoyage du navigateur. Jusqu’à { $most } Mo.
keep_offer = Tes résolutions ne te suivent que si le serveur les garde.
keep_working = Tes résolutions sont gardées sur le serveur. Mise à jour…
keep_up_to_date = Tes résolutions sont gardées sur le serveur, et à jour : { $used } sur { $most } Mo.
keep_full = Ton espace de { $most } Mo sur le serveur est plein : les nouvelles résolutions restent sur cet appareil. Exporte-les par précaution.
keep_failed = Tes dernières résolutions ne sont pas encore sur le serveur. { $cause }
keep_stop = Ne plus les garder
keep_stop_warning = La copie du serveur sera supprimée. Chaque appareil garde les résolutions qu’il a.
keep_stop_agree = Supprimer la copie

recovery_note = Un lien de récupération te rend ton profil dans n’importe quel navigateur, avec tes courses et tes groupes.
recovery_without_copy = Il ne te rend tes résolutions que si le serveur les garde.
recovery_make = Créer un lien de récupération
recovery_works = Tu as un lien de récupération. Il ne peut plus être affiché.
recovery_advice = Garde-le hors de ce navigateur, par exemple dans un gestionnaire de mots de passe. Quiconque l’a devient toi.
recovery_download = Enregistrer en fichier
recovery_revoke = Révoquer le lien
recovery_revoke_warning = Le lien ne marchera plus. Un appareil qui l’a déjà utilisé garde ton profil.
recovery_revoke_agree = Révoquer
recover = Retrouve ton profil
recover_how = Ce lien amène sur cet appareil tes courses, tes groupes et tes résolutions gardées.
recover_go = Récupérer
recover_unknown = Ce lien de récupération a été révoqué, ou il est incomplet.
