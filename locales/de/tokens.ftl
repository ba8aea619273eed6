token_animal = Tier
token_colour = Farbe
token_animal_name =
    { $animal ->
        [fox] Fuchs
        [octopus] Krake
        [whale] Wal
        [bee] Biene
        [panda] Panda
        [owl] Eule
        [lion] Löwe
        [penguin] Pinguin
        [unicorn] Einhorn
        [koala] Koala
        [tiger] Tiger
        [dolphin] Delfin
        [hare] Hase
        [lizard] Eidechse
        [eagle] Adler
        [bird] Vogel
        [cat] Katze
        [deer] Hirsch
        [frog] Frosch
        [monkey] Affe
        [turtle] Schildkröte
        [bear] Bär
        [dog] Hund
       *[buffalo] Büffel
    }
token_colour_name =
    { $colour ->
        [orange] Orange
        [pink] Rosa
        [sky] Himmelblau
        [yellow] Gelb
        [violet] Violett
        [red] Rot
        [cyan] Türkis
        [brown] Braun
        [blue] Blau
       *[grey] Grau
    }
