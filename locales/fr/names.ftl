name_former = un ancien joueur
name_generated =
    { $animal ->
        [Crane] { name_animal } { name_temper_feminine }
        [Otter] { name_animal } { name_temper_feminine }
        [Robin] { name_animal } { name_temper_feminine }
       *[other] { name_animal } { name_temper }
    }
name_temper =
    { $temper ->
        [Brave] Vaillant
        [Bright] Brillant
        [Brisk] Alerte
        [Calm] Calme
        [Cheery] Enjoué
        [Clever] Futé
        [Cosmic] Cosmique
        [Daring] Intrépide
        [Deft] Habile
        [Eager] Motivé
        [Fleet] Véloce
        [Gentle] Aimable
        [Jolly] Jovial
        [Keen] Tenace
        [Lively] Vif
        [Lucky] Chanceux
        [Merry] Joyeux
        [Mighty] Puissant
        [Nimble] Agile
        [Plucky] Hardi
        [Snappy] Tonique
        [Sunny] Radieux
        [Swift] Rapide
       *[Zippy] Turbo
    }
name_temper_feminine =
    { $temper ->
        [Brave] Vaillante
        [Bright] Brillante
        [Brisk] Alerte
        [Calm] Calme
        [Cheery] Enjouée
        [Clever] Futée
        [Cosmic] Cosmique
        [Daring] Intrépide
        [Deft] Habile
        [Eager] Motivée
        [Fleet] Véloce
        [Gentle] Aimable
        [Jolly] Joviale
        [Keen] Tenace
        [Lively] Vive
        [Lucky] Chanceuse
        [Merry] Joyeuse
        [Mighty] Puissante
        [Nimble] Agile
        [Plucky] Hardie
        [Snappy] Tonique
        [Sunny] Radieuse
        [Swift] Rapide
       *[Zippy] Turbo
    }
name_animal =
    { $animal ->
        [Badger] Castor
        [Bison] Bison
        [Crane] Cigogne
        [Dolphin] Dauphin
        [Falcon] Faucon
        [Finch] Pinson
        [Fox] Renard
        [Gecko] Gecko
        [Hare] Lièvre
        [Heron] Héron
        [Ibis] Ibis
        [Koala] Koala
        [Lemur] Maki
        [Llama] Lama
        [Lynx] Lynx
        [Moose] Élan
        [Newt] Triton
        [Otter] Loutre
        [Owl] Hibou
        [Panda] Panda
        [Puffin] Macareux
        [Robin] Mésange
        [Tiger] Tigre
       *[Wombat] Wombat
    }
