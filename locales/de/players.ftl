profile_offline = Deine Ratings und deine übrigen Einstellungen brauchen eine Verbindung. Wir versuchen es weiter…
profile_private = Nur für dich sichtbar.
profile_tag = Der Betreiber dieses Servers kennt dich unter dem Kürzel { $tag }.
profile_change_token = Figur ändern
profile_rating = { $size }-Rating { $rating }
profile_rated_races = { $races } Rennen mit Rating
profile_rating_to_come = Dein { $size }-Rating erscheint nach fünf Rennen
profile_rating_so_far = Bisher liegt es bei { $rating } und kann sich noch stark ändern.
profile_rating_chart = Zwischen { $least } und { $most } in den letzten Rennen
profile_rating_range = Tiefstwert { $least }, Höchstwert { $most }
profile_bests = Bestzeiten in Rennen
profile_ghosts = Deine Challenges
profile_tries =
    { $tries ->
        [one] { $tries } Versuch
       *[other] { $tries } Versuche
    }
profile_mode =
    { $mode ->
        [computer] { $size } gegen den Computer
        [quick] { $size }-Schnellspiel
        [challenge] { $size }-Challenge
        [daily] { $size }-Tagesbrett
       *[friends] { $size } mit Freunden
    }
profile_place = { $place } von { $of }
profile_practice = Training
profile_unrated = Ungewertet
profile_unfinished = Nicht fertig
profile_unranked = Ohne Rang

public_name = Öffentlicher Name
public_name_shown = In den Bestenlisten heißt du { $name }.
public_name_barred = Der Betreiber dieses Servers hat dich aus den Bestenlisten genommen.
public_name_hidden = Der Betreiber dieses Servers hat den Namen ausgeblendet, den du eingegeben hast.
public_name_advice = Alle können die Bestenlisten sehen und deine Bestzeiten anschauen oder dagegen antreten. Nimm nicht deinen vollen Namen.
public_name_prompt = Ein Name
public_name_publish = Öffentlich zeigen
public_name_withdraw = Zurück zum Zufallsnamen

data = Deine Daten
data_note = Beim Löschen verschwinden deine Ratings, Zeiten, Lösungen und dein Name vom Server und deine Lösungen von diesem Gerät. In vergangenen Rennen heißt du dann „jemand von früher“.
data_download = Download
data_delete = Meine Daten löschen
data_delete_warning = Deine Ratings, Zeiten und Lösungen lassen sich nicht zurückholen.
data_delete_agree = Endgültig löschen?
data_deleted = Deine Daten sind gelöscht.

carry_offer = Auf anderem Gerät nutzen
carry_offer_note = Es gibt keine Anmeldung: Dein Profil hängt an diesem Browser. Mit einem Code nutzt du es auch auf einem anderen Gerät oder in der installierten App.
carry_get_code = Code holen
carry_have_code = Code eingeben
carry_code_advice =
    Scanne das mit dem anderen Gerät oder gib den Code dort auf der Startseite ein. Er gilt nur einmal und nur { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } lang. Wer ihn hat, hat dein Profil, also zeig ihn niemandem.
carry = Profil übertragen
carry_how = Nimm den Code aus „Profil“ auf deinem anderen Gerät. Deine Ratings und Rennen kommen mit.
carry_has_races = Dieses Gerät hat eigene Rennen.
carry_has_ghosts = Dieses Gerät hat Challenges an Freunde geschickt.
carry_has_public_name = Dieses Gerät hat einen eigenen öffentlichen Namen.
carry_has_recovery = Dieses Gerät hat einen eigenen Rettungslink.
carry_has_solves = Die Lösungen auf diesem Gerät gehen an das andere Profil über, auch auf dem Server, falls er dessen Lösungen sichert. Sind es nicht deine, lösche sie zuerst unter „Profil“.
carry_warning = Mit dem Code eines anderen Profils lässt du das zurück. Um auch dieses Profil zu behalten, nutze es zuerst auf einem anderen Gerät oder [lade seine Daten herunter].
carry_own_code = Dieses Gerät hat schon das Profil zu diesem Code. Nutze ihn auf deinem anderen Gerät.
carry_code = Dein Code
carry_use = Code nutzen
