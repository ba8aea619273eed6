token_animal = Animal
token_colour = Color
token_animal_name =
    { $animal ->
        [fox] Zorro
        [octopus] Pulpo
        [whale] Ballena
        [bee] Abeja
        [panda] Panda
        [owl] Búho
        [lion] León
        [penguin] Pingüino
        [unicorn] Unicornio
        [koala] Koala
        [tiger] Tigre
        [dolphin] Delfín
        [hare] Liebre
        [lizard] Lagartija
        [eagle] Águila
        [bird] Pájaro
        [cat] Gato
        [deer] Ciervo
        [frog] Rana
        [monkey] Mono
        [turtle] Tortuga
        [bear] Oso
        [dog] Perro
       *[buffalo] Búfalo
    }
token_colour_name =
    { $colour ->
        [orange] Naranja
        [pink] Rosa
        [sky] Celeste
        [yellow] Amarillo
        [violet] Violeta
        [red] Rojo
        [cyan] Cian
        [brown] Marrón
        [blue] Azul
       *[grey] Gris
    }
