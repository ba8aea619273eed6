profile_offline = Seus ratings e seus outros ajustes precisam de conexão. Ainda tentando…
profile_private = Só você vê esta página.
profile_tag = O administrador deste servidor identifica você pela etiqueta { $tag }.
profile_change_token = Trocar avatar
profile_rating = Rating no { $size }: { $rating }
profile_rated_races =
    { $races ->
        [0] { $races } corridas valendo rating
        [one] { $races } corrida valendo rating
       *[other] { $races } corridas valendo rating
    }
profile_rating_to_come = Seu rating no { $size } aparece após cinco corridas
profile_rating_so_far = Por enquanto é { $rating }, e pode mudar bastante.
profile_rating_chart = Entre { $least } e { $most } nas últimas corridas
profile_rating_range = Menor: { $least }, maior: { $most }
profile_bests = Recordes em corridas
profile_ghosts = Seus desafios
profile_tries =
    { $tries ->
        [0] { $tries } tentativas
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    }
profile_mode =
    { $mode ->
        [computer] { $size } contra o robô
        [quick] Partida rápida { $size }
        [challenge] Desafio { $size }
        [daily] Tabuleiro do dia { $size }
       *[friends] { $size } com amigos
    }
profile_place = { $place } de { $of }
profile_practice = Treino
profile_unrated = Anulado
profile_unfinished = Não terminou
profile_unranked = Sem colocação

public_name = Nome público
public_name_shown = Nos rankings, você aparece como { $name }.
public_name_barred = O administrador deste servidor tirou você dos rankings.
public_name_hidden = O administrador deste servidor ocultou o nome que você digitou.
public_name_advice = Qualquer pessoa pode ver os rankings, e também rever ou enfrentar um recorde seu. Não use seu nome completo.
public_name_prompt = Um nome
public_name_publish = Tornar público
public_name_withdraw = Voltar a um nome gerado

data = Seus dados
data_note = A exclusão apaga seus ratings, tempos, resoluções e nome do servidor, e suas resoluções deste aparelho. Nas corridas passadas, você vai aparecer como “{ name_former }”.
data_download = Baixar
data_delete = Excluir meus dados
data_delete_warning = Não será possível recuperar seus ratings, tempos e resoluções.
data_delete_agree = Excluir de vez?
data_deleted = Seus dados foram excluídos.

carry_offer = Usar em outro aparelho
carry_offer_note = Não há cadastro: este navegador é você. Com um código, outro aparelho ou o app instalado também passa a ser você.
carry_get_code = Gerar código
carry_have_code = Tenho um código
carry_code_advice =
    { $minutes ->
        [1] Escaneie no outro aparelho ou digite o código na página inicial dele. Funciona uma vez só, por { $minutes } minuto. Quem tiver o código passa a ser você, então não mostre a ninguém.
       *[other] Escaneie no outro aparelho ou digite o código na página inicial dele. Funciona uma vez só, por { $minutes } minutos. Quem tiver o código passa a ser você, então não mostre a ninguém.
    }
carry = Jogue neste aparelho
carry_how = Use o código da página “Você” do seu outro aparelho. Seus ratings e suas corridas vêm junto.
carry_has_races = Este aparelho já tem corridas próprias.
carry_has_ghosts = Este aparelho já enviou desafios a amigos.
carry_has_public_name = Este aparelho já tem um nome público próprio.
carry_has_recovery = Este aparelho já tem um link de recuperação próprio.
carry_has_solves = As resoluções deste aparelho passam a ser do jogador que chega, também no servidor, se ele guarda as dele lá. Se não forem suas, exclua-as antes em “Você”.
carry_warning = Com o código de outro jogador, isso fica para trás. Para manter este jogador também, use-o antes em outro aparelho ou [baixe os dados dele].
carry_own_code = Este aparelho já é o jogador desse código. Use-o no seu outro aparelho.
carry_code = Seu código
carry_use = Usar código
