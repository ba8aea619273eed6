part_row = Linha { $row }
part_last_rows = As duas últimas linhas
part_tile = O { $tile }
part_pair = O { $first } e o { $second }
part_last_three = As três últimas peças

goal_board = Ponha todas as peças em ordem
goal_row = Ponha a linha { $row } em ordem
goal_tile = Leve o { $tile } para casa
goal_pair = Leve o { $first } e o { $second } para casa

aim_home = [Agora é o { $tile }.] Ponha o vazio junto dele, do lado mais perto da casa, e deslize-o. Repita até chegar.
aim_park = [O { $first } e o { $second } entram juntos.] Primeiro, estacione o { $first } na casa do { $second }.
aim_clear = [O { $second } está no caminho.] Ele ficaria preso se você estacionasse o { $first } agora. Antes, leve o { $second } até { aim_away }.
aim_free = [O { $second } está preso.] Solte-o, passando pelo { $first }, e leve-o até { aim_away }.
aim_away =
    { $line ->
        [row] dois quadrados abaixo da casa dele
       *[column] dois quadrados à direita da casa dele
    }
aim_follow =
    { $line ->
        [row] [Alinhe os dois.] Deixe o { $first } onde está e ponha o { $second } embaixo dele.
       *[column] [Alinhe os dois.] Deixe o { $first } onde está e ponha o { $second } à direita dele.
    }
aim_turn = [Encaixe a dupla.] Contorne os dois com o vazio, até a casa do { $first }. O { $first } entra, e o { $second } vem atrás.
aim_near = [Um atalho.] O { $first } e o { $second } chegam em casa em até quatro movimentos, sem precisar alinhar.
aim_close = [Quase lá.] Um movimento põe o { $first } e o { $second } em casa.
aim_round = [Faltam três.] Gire o { $first }, o { $second } e o { $third } até chegarem em casa.

coach = O treinador
coach_offer = Terminar com o treinador
coach_tile = Qual peça?
coach_move = Próx. mov.
coach_show = Ver passo
coach_tap = Toque no { $tile }.
coach_watch = Observe e depois tente você.
coach_failed = O treinador não carregou. Aperte de novo para tentar outra vez.
coach_done = Muito bem!
coach_next = Avançar
coach_finished = Você terminou! O curso em “Aprender” ensina cada passo.

learn_heading = Aprenda a resolver
learn_intro = Seis lições curtas levam você da primeira peça a um 4×4 inteiro.
learn_start = Começar
learn_go_on = Continuar na lição { $lesson }
learn_passed = Feita
lesson_of = { $lesson } de { $lessons }
lesson_next = Próxima lição
lesson_name =
    { $lesson ->
        [1] Peças e blocos
        [2] Uma peça em casa
        [3] A dupla final da linha
        [4] As duas últimas linhas
        [5] Um 3×3 inteiro
       *[6] Um 4×4 inteiro
    }
lesson_how =
    { $teaches ->
        [slide] Toque em uma peça ao lado do vazio, e ela desliza. O vazio fica por último.
        [run] Toque em uma peça distante, alinhada com o vazio, e as do caminho deslizam junto. Isso é um bloco: aqui bastam dois.
        [tile] A casa da peça é o canto superior esquerdo. Ponha o vazio junto dela, do lado mais perto da casa, e deslize-a. Depois, contorne-a com o vazio e repita.
        [next] A mesma coisa, mas sem mexer no 1. Passe com o vazio pelo outro lado.
        [turn] As duas últimas da linha entram juntas. Estas já começam alinhadas: leve o vazio à casa do 2 e toque no 2 e no 3.
        [pair] Leve o 3 ao canto, com o 4 embaixo. Depois, encaixe a dupla.
        [swapped] Estas começam trocadas, com o 4 preso. Leve o 4 até dois quadrados abaixo do canto. Depois, estacione o 3 e alinhe os dois de novo.
        [column] As duas últimas linhas vão por colunas. Estacione o 7 na casa do 4, com o 4 à direita dele, e encaixe os dois. O resto é só girar.
        [columns] Encaixe o 13 e o 9 em dupla, depois o 14 e o 10. Aí é só girar as três últimas.
        [three] Leve o 1 para casa, depois o 2 e o 3 em dupla. Em seguida, faça as duas últimas linhas.
       *[four] Faça a linha 1, depois a linha 2 e então as duas últimas. Não mexa nas linhas prontas.
    }
lesson_on = Vamos ao próximo tabuleiro.
lesson_passed = Lição { $lesson } concluída.
lesson_last_passed = Você resolveu um 4×4! É assim em todos os tamanhos. Agora enfrente um robô do seu nível.

drills = Exercícios
drills_intro = Posições ilimitadas para praticar uma parte, com a rota mais curta como meta. Elas não entram nas suas estatísticas.
drills_steps = Um passo de cada vez
drill_target = A rota mais curta tem { moves }, sem mexer nas linhas prontas.
drill_count = { moves } · mais curta: { $shortest }
drill_shortest = { moves }: é a rota mais curta!
drill_longer = { moves }. A rota mais curta tem { $shortest }.
drill_shorter = { moves }, mexendo em uma linha pronta. Sem isso, a rota mais curta tem { $shortest }.
drill_show = Ver mais curta
drill_next = Outra posição
drill_suggested = Onde há mais a ganhar nas suas últimas resoluções
drill_go = Exercitar

stages = Por etapas
stages_looking = Examinando sua resolução…
stages_failed = O treinador não carregou.
stages_praise = Você seguiu bem o método: { moves }, contra { $method } do treinador, a partir de onde você começou cada etapa.
stages_time = Você passou { $thinking } pensando e { $moving } movendo.
stages_not_by_rows = Peças de baixo chegaram em casa junto com as linhas de cima, então esta resolução não é avaliada por linhas.
stages_shortest = Mais curta
stages_thinking = Pensando
stages_moving = Movendo
stages_unfinished = incompleta
stages_shortest_note = “Mais curta” é a rota a partir de onde você começou aquela parte, sem mexer nas linhas prontas.
stages_thinking_note = “Pensando” é o tempo de cada espera além do dobro da sua espera normal.
focus = Para melhorar: { $part }
focus_gain = Mais a ganhar: { $part }
focus_none = Nenhuma parte chama a atenção, então busque velocidade.
focus_stopped = Foi aqui que você parou.
focus_moves = Levou { moves }, e a rota mais curta tem { $shortest }.
focus_thinking = Foi onde você mais pensou: { $time }. Procure a próxima peça enquanto move a atual.
focus_again = Refazer esta parte
