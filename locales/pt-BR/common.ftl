app_name = Tilerace
page_title = { $title } · { app_name }

between_items = { ", " }
between_sentences = { " " }

decimal_mark = ,
signed = { $sign }{ $number }

moves =
    { $moves ->
        [0] { $moves } movimentos
        [one] { $moves } movimento
       *[other] { $moves } movimentos
    }
shuffle_word =
    { $shuffle ->
        [quick] fácil
       *[full] total
    }
shuffle_name =
    { $shuffle ->
        [quick] Fácil
       *[full] Total
    }
shuffle_meaning =
    { $shuffle ->
        [quick] Pouco misturado: acaba antes.
       *[full] Misturado por completo.
    }
size_and_shuffle = { $size } { shuffle_word }
computer_name =
    { $level ->
        [beginner] Robô Iniciante
        [casual] Robô Casual
        [steady] Robô Constante
        [fast] Robô Rápido
       *[expert] Robô Craque
    }
figure =
    { $kind ->
        [fewest] Mínimo { $moves }
       *[par] Par { $moves }
    }
distance_at_least = pelo menos { $moves }
tile_and_way =
    { $direction ->
        [up] { $tile } para cima
        [down] { $tile } para baixo
        [left] { $tile } para a esquerda
       *[right] { $tile } para a direita
    }
duration_minutes = { $minutes } min
duration_seconds = { $seconds } s
not_finished = DNF
unrated = anulado
gave_up = desistiu
you = Você
your_name = Seu nome
your_token = Seu avatar
fair_play = Jogo limpo

size = Tamanho
shuffle = Mistura
time = Tempo
play = Reproduzir
pause = Pausar
resume = Retomar
home = Início
go_home = Ir ao início
cancel = Cancelar
close = Fechar
dismiss = OK
solver_retry = Recarregar o solucionador
download_started = Baixando { $name }. Se nada chegar, copie o texto.
download_copy = Copiar o texto
copied = Copiado
cannot_copy = Não copiou
copy_link = Copiar link
copy_board = Copiar tabuleiro
copy_route = Copiar rota

tabs = Seções
tab_play = Jogar
tab_learn = Aprender
tab_ranks = Ranking
tab_you = Você

one_moment = Um momento…
page_offline = Esta página precisa de conexão. Ainda tentando…
storage_failing = Armazenamento cheio ou bloqueado: nada é salvo.
unknown_page = Esta página não existe
unknown_page_cause = Confira o link ou vá para o início.
unknown_race = Esta corrida não existe
unknown_race_cause = O link pode estar cortado, ou a corrida pode ter expirado.
other_device = Essa corrida não está neste aparelho
other_device_cause = Corridas contra robôs ficam no próprio aparelho, que guarda as cinco últimas.
sealed = Lacrado até a meia-noite UTC
sealed_cause = O tabuleiro de hoje só tem replay, análise e ajuda depois que o dia acaba.
outdated = O Tilerace foi atualizado
outdated_cause = Recarregue para continuar. Sua corrida e seus movimentos estão guardados.
outdated_reload = Recarregar
no_board = Esse link não tem tabuleiro
nothing_to_review = Nada para analisar ainda
nothing_to_review_cause = Termine um jogo solo e aperte “Análise”.
cannot_open = Não deu para abrir
