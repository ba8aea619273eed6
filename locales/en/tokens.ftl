### A player’s token: an animal on a colour. Only a screen reader says these words.

token_animal = Animal
token_colour = Colour
token_animal_name =
    { $animal ->
        [fox] Fox
        [octopus] Octopus
        [whale] Whale
        [bee] Bee
        [panda] Panda
        [owl] Owl
        [lion] Lion
        [penguin] Penguin
        [unicorn] Unicorn
        [koala] Koala
        [tiger] Tiger
        [dolphin] Dolphin
        [hare] Hare
        [lizard] Lizard
        [eagle] Eagle
        [bird] Bird
        [cat] Cat
        [deer] Deer
        [frog] Frog
        [monkey] Monkey
        [turtle] Turtle
        [bear] Bear
        [dog] Dog
       *[buffalo] Buffalo
    }
token_colour_name =
    { $colour ->
        [orange] Orange
        [pink] Pink
        [sky] Sky blue
        [yellow] Yellow
        [violet] Violet
        [red] Red
        [cyan] Cyan
        [brown] Brown
        [blue] Blue
       *[grey] Grey
    }
