help = Ajuda
help_heading = Como jogar

help_puzzle = O quebra-cabeça
help_puzzle_rules = Ponha as peças em ordem de leitura, com o vazio por último. Toque em qualquer peça na linha ou na coluna do vazio, e ela desliza, levando junto as que estão no caminho.
help_puzzle_done = Resolvido
help_puzzle_controls = Você também pode arrastar o dedo, ou mover o vazio com as setas ou com W, A, S e D. Não dá para desfazer: voltar também custa movimentos.

help_race = Uma corrida
help_race_start = Aperte “{ race_friends }” e envie o link. Quando todos estão a postos, recebem o mesmo tabuleiro no mesmo instante. O atraso normal da rede não prejudica você.
help_race_track = Na pista, o avatar avança a cada peça em casa, desde que todas as que ficam acima e à esquerda dela também estejam. Isso mostra o progresso, não quem vai vencer.
help_race_end = Quando uma pessoa termina, as outras têm um prazo para acabar. A chegada de um robô não dispara esse relógio. A corrida também acaba no limite de tempo, ou quando todas as pessoas terminam ou desistem.
help_race_places = Quem termina se classifica pelo tempo, e os demais, pela distância do fim em que pararam. No empate, ganha quem fez menos movimentos.

help_group = Um grupo
help_group_leading = Para uma turma ou plateia, aperte “{ home_host }” e mostre essa tela. É só escanear o código para entrar. Só você começa uma rodada, e você pode baixar os resultados. O mesmo link funciona na semana que vem.
help_group_series = Em uma série, cada rodada dá um ponto, e mais um por jogador que você superar. Quem não faz nenhum movimento não pontua. No empate, ganha quem tem mais vitórias.

help_tidy = Arrumado não quer dizer perto
help_tidy_why = Contamos os movimentos que ainda faltam no tabuleiro, não as peças em casa. Por isso, aqui o bagunçado fica na frente.
help_tidy_caption =
    { $tiles ->
        [0] { $tiles } peças em casa, a { moves } do fim
        [one] { $tiles } peça em casa, a { moves } do fim
       *[other] { $tiles } peças em casa, a { moves } do fim
    }

help_limit_rule = Quem termina com média acima do limite de velocidade, em geral { $limit } movimentos por segundo, tem o tempo anulado e fica sem colocação. Até as pessoas mais rápidas ficam abaixo desse limite.
help_limit_trust = Esse é nosso único controle contra trapaças. Um programa desacelerado até o ritmo humano passa por ele, e nosso próprio solucionador resolve qualquer tabuleiro digitado. Jogue com gente de confiança.

help_method = Como resolver
help_method_lesson = Fazer o curso
help_method_rows = Comece por cima, uma linha de cada vez. Leve as primeiras peças da linha para casa, uma a uma.
help_method_pair = As duas últimas da linha entram em dupla. Estacione o 3 no canto e o 4 embaixo dele, depois encaixe os dois juntos. Quando a linha estiver pronta, não mexa mais nela.
help_method_columns = Faça as duas últimas linhas por colunas, a partir da esquerda: encaixe o 13 e o 9 em dupla, depois o 14 e o 10. Aí é só girar as três peças que sobram.
help_method_runs = Toque na peça mais distante para deslizar um bloco inteiro. Isso poupa tempo, mas não movimentos.
help_demo_count =
    { $taps ->
        [0] { $taps } toques, { moves }
        [one] { $taps } toque, { moves }
       *[other] { $taps } toques, { moves }
    }

help_words = Glossário
word_gap = Vazio
word_gap_meaning = O quadrado sem peça.
word_move = Movimento
word_move_meaning = Uma peça andando um quadrado. Tudo é contado em movimentos.
word_run = Bloco
word_run_meaning = As peças que deslizam juntas com um toque. Cada uma conta um movimento.
word_route = Rota
word_route_meaning = Movimentos, um depois do outro.
word_board = Tabuleiro
word_board_meaning = A posição em que a corrida começa. Cada jogador tem uma cópia.
word_solve = Resolução
word_solve_meaning = Os movimentos de um jogador em um tabuleiro, com seus tempos.
word_distance = Distância do fim
word_distance_meaning = Os movimentos que comprovadamente ainda faltam em uma posição.
word_fewest = Mínimo
word_fewest_meaning = O comprimento da rota mais curta. É comprovado e aparece em verde.
word_par = Par
word_par_meaning = O comprimento da nossa melhor rota, em tabuleiros grandes demais para comprovar. Talvez você faça melhor.
word_unrated = Anulado
word_unrated_meaning = O tempo de quem termina acima do limite de velocidade.
word_seed = Semente
word_seed_meaning = O número aleatório que define um tabuleiro.

help_languages = Idiomas
help_languages_made = As traduções foram feitas por um modelo de IA e podem ter erros. Para corrigir um, envie o texto errado e o certo a quem administra este servidor, ou altere-o no código-fonte do jogo, nesta pasta:
