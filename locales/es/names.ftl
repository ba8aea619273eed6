name_former = alguien que ya no juega
name_generated = { name_animal } { name_temper }
name_temper =
    { $temper ->
        [Brave] Valiente
        [Bright] Ilustre
        [Brisk] Vital
        [Calm] Zen
        [Cheery] Alegre
        [Clever] Genial
        [Cosmic] Estelar
        [Daring] Audaz
        [Deft] Hábil
        [Eager] Capaz
        [Fleet] Fugaz
        [Gentle] Amable
        [Jolly] Jovial
        [Keen] Sagaz
        [Lively] Vivaz
        [Lucky] Ideal
        [Merry] Feliz
        [Mighty] Fuerte
        [Nimble] Ágil
        [Plucky] Tenaz
        [Snappy] Sutil
        [Sunny] Solar
        [Swift] Veloz
       *[Zippy] Exprés
    }
name_animal =
    { $animal ->
        [Badger] Tejón
        [Bison] Bisonte
        [Crane] Cisne
        [Dolphin] Delfín
        [Falcon] Halcón
        [Finch] Colibrí
        [Fox] Zorro
        [Gecko] Geco
        [Hare] Liebre
        [Heron] Garza
        [Ibis] Ibis
        [Koala] Koala
        [Lemur] Lémur
        [Llama] Alpaca
        [Lynx] Lince
        [Moose] Alce
        [Newt] Tritón
        [Otter] Nutria
        [Owl] Búho
        [Panda] Panda
        [Puffin] Tucán
        [Robin] Mirlo
        [Tiger] Tigre
       *[Wombat] Wómbat
    }
