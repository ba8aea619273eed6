token_animal = Animal
token_colour = Cor
token_animal_name =
    { $animal ->
        [fox] Raposa
        [octopus] Polvo
        [whale] Baleia
        [bee] Abelha
        [panda] Panda
        [owl] Coruja
        [lion] Leão
        [penguin] Pinguim
        [unicorn] Unicórnio
        [koala] Coala
        [tiger] Tigre
        [dolphin] Golfinho
        [hare] Lebre
        [lizard] Lagarto
        [eagle] Águia
        [bird] Pássaro
        [cat] Gato
        [deer] Cervo
        [frog] Sapo
        [monkey] Macaco
        [turtle] Tartaruga
        [bear] Urso
        [dog] Cachorro
       *[buffalo] Búfalo
    }
token_colour_name =
    { $colour ->
        [orange] Laranja
        [pink] Rosa
        [sky] Azul-celeste
        [yellow] Amarelo
        [violet] Violeta
        [red] Vermelho
        [cyan] Ciano
        [brown] Marrom
        [blue] Azul
       *[grey] Cinza
    }
