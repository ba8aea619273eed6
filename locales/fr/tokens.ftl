token_animal = Animal
token_colour = Couleur
token_animal_name =
    { $animal ->
        [fox] Renard
        [octopus] Pieuvre
        [whale] Baleine
        [bee] Abeille
        [panda] Panda
        [owl] Hibou
        [lion] Lion
        [penguin] Manchot
        [unicorn] Licorne
        [koala] Koala
        [tiger] Tigre
        [dolphin] Dauphin
        [hare] Lièvre
        [lizard] Lézard
        [eagle] Aigle
        [bird] Oiseau
        [cat] Chat
        [deer] Cerf
        [frog] Grenouille
        [monkey] Singe
        [turtle] Tortue
        [bear] Ours
        [dog] Chien
       *[buffalo] Buffle
    }
token_colour_name =
    { $colour ->
        [orange] Orange
        [pink] Rose
        [sky] Bleu ciel
        [yellow] Jaune
        [violet] Violet
        [red] Rouge
        [cyan] Cyan
        [brown] Marron
        [blue] Bleu
       *[grey] Gris
    }
