### The names that the game gives. No two tempers, and no two animals, may have the same words.

# What a player who has deleted their data is called.
name_former = a former player
# A player has this name until they choose one. A language may add messages of its own, such as for a feminine temper.
name_generated = { name_temper } { name_animal }
name_temper =
    { $temper ->
        [Brave] Brave
        [Bright] Bright
        [Brisk] Brisk
        [Calm] Calm
        [Cheery] Cheery
        [Clever] Clever
        [Cosmic] Cosmic
        [Daring] Daring
        [Deft] Deft
        [Eager] Eager
        [Fleet] Fleet
        [Gentle] Gentle
        [Jolly] Jolly
        [Keen] Keen
        [Lively] Lively
        [Lucky] Lucky
        [Merry] Merry
        [Mighty] Mighty
        [Nimble] Nimble
        [Plucky] Plucky
        [Snappy] Snappy
        [Sunny] Sunny
        [Swift] Swift
       *[Zippy] Zippy
    }
name_animal =
    { $animal ->
        [Badger] Badger
        [Bison] Bison
        [Crane] Crane
        [Dolphin] Dolphin
        [Falcon] Falcon
        [Finch] Finch
        [Fox] Fox
        [Gecko] Gecko
        [Hare] Hare
        [Heron] Heron
        [Ibis] Ibis
        [Koala] Koala
        [Lemur] Lemur
        [Llama] Llama
        [Lynx] Lynx
        [Moose] Moose
        [Newt] Newt
        [Otter] Otter
        [Owl] Owl
        [Panda] Panda
        [Puffin] Puffin
        [Robin] Robin
        [Tiger] Tiger
       *[Wombat] Wombat
    }
