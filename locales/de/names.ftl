name_former = jemand von früher
name_generated = { name_temper }{ name_ending } { name_animal }
name_ending =
    { $animal ->
        [Llama] es
        [Owl] e
        [Robin] e
       *[other] er
    }
name_temper =
    { $temper ->
        [Brave] Tapfer
        [Bright] Klug
        [Brisk] Flott
        [Calm] Ruhig
        [Cheery] Heiter
        [Clever] Schlau
        [Cosmic] Cool
        [Daring] Kühn
        [Deft] Fein
        [Eager] Eifrig
        [Fleet] Flink
        [Gentle] Sanft
        [Jolly] Lustig
        [Keen] Wach
        [Lively] Munter
        [Lucky] Froh
        [Merry] Fidel
        [Mighty] Stark
        [Nimble] Agil
        [Plucky] Mutig
        [Snappy] Keck
        [Sunny] Sonnig
        [Swift] Schnell
       *[Zippy] Rasant
    }
name_animal =
    { $animal ->
        [Badger] Dachs
        [Bison] Bison
        [Crane] Kranich
        [Dolphin] Delfin
        [Falcon] Falke
        [Finch] Fink
        [Fox] Fuchs
        [Gecko] Gecko
        [Hare] Hase
        [Heron] Reiher
        [Ibis] Ibis
        [Koala] Koala
        [Lemur] Lemur
        [Llama] Lama
        [Lynx] Luchs
        [Moose] Elch
        [Newt] Igel
        [Otter] Otter
        [Owl] Eule
        [Panda] Panda
        [Puffin] Pinguin
        [Robin] Amsel
        [Tiger] Tiger
       *[Wombat] Wombat
    }
