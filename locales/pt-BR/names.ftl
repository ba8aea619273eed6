name_former = ex-participante
name_generated = { name_animal } { name_temper }
name_temper =
    { $temper ->
        [Brave] Valente
        [Bright] Solar
        [Brisk] Vivaz
        [Calm] Zen
        [Cheery] Legal
        [Clever] Genial
        [Cosmic] Estelar
        [Daring] Audaz
        [Deft] Hábil
        [Eager] Confiante
        [Fleet] Veloz
        [Gentle] Gentil
        [Jolly] Feliz
        [Keen] Sagaz
        [Lively] Vibrante
        [Lucky] da Sorte
        [Merry] Contente
        [Mighty] Forte
        [Nimble] Ágil
        [Plucky] Tenaz
        [Snappy] Relâmpago
        [Sunny] Radiante
        [Swift] a Jato
       *[Zippy] Turbo
    }
name_animal =
    { $animal ->
        [Badger] Texugo
        [Bison] Bisão
        [Crane] Grou
        [Dolphin] Golfinho
        [Falcon] Falcão
        [Finch] Canário
        [Fox] Raposa
        [Gecko] Iguana
        [Hare] Lebre
        [Heron] Garça
        [Ibis] Guará
        [Koala] Coala
        [Lemur] Lêmure
        [Llama] Lhama
        [Lynx] Lince
        [Moose] Rena
        [Newt] Tritão
        [Otter] Lontra
        [Owl] Coruja
        [Panda] Panda
        [Puffin] Pinguim
        [Robin] Sabiá
        [Tiger] Tigre
       *[Wombat] Vombate
    }
