name_former = alguien que ya no juega
name_generated = { name_animal } { name_temper }
name_temper =
    { $temper ->
        [Brave] Valiente
        [Bright] Brillante
        [Brisk] Vital
        [Calm] Apacible
        [Cheery] Alegre
        [Clever] Genial
        [Cosmic] Estelar
        [Daring] Audaz
        [Deft] Hábil
        [Eager] Entusiasta
        [Fleet] Fugaz
        [Gentle] Amable
        [Jolly] Jovial
        [Keen] Sagaz
        [Lively] Vivaz
        [Lucky] Triunfal
        [Merry] Feliz
        [Mighty] Fuerte
        [Nimble] Ágil
        [Plucky] Tenaz
        [Snappy] Vibrante
        [Sunny] Radiante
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
        [Finch] Jilguero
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
        [Robin] Petirrojo
        [Tiger] Tigre
       *[Wombat] Wómbat
    }
