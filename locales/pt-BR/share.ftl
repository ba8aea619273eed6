share = Compartilhar
share_send = Enviar a um amigo
share_copy = Copiar texto e link
share_save = Salvar imagem
share_tries = Ver quem tentou
share_retry = Tentar de novo
share_making_link = Criando seu link…
share_board_only = Você está sem conexão, então este link abre o tabuleiro sem a sua resolução.
share_copied = Copiado. Cole e envie a um amigo.
share_cannot_copy = Este navegador não deixa copiar. Selecione o texto acima e copie por lá.
share_saving = Salvando a imagem. Se nada chegar, tire um print dela.
share_no_picture = Este navegador não desenha a imagem.

share_won = Venci uma corrida { $size } no Tilerace em { $time }.
share_solved = Resolvi um tabuleiro { $size } no Tilerace em { $time }.
share_was_practice = Foi treino.
share_dare = Você consegue bater meu tempo?
share_unfinished = Não terminei este tabuleiro { $size } no Tilerace. Você consegue?
share_daily = Tilerace, tabuleiro do dia { $size }, { $date }
share_daily_time = { $time } com { moves }
share_daily_unfinished = Não terminei. Você consegue?
share_streak =
    { $days ->
        [0] 🔥 { $days } dias de sequência
        [one] 🔥 { $days } dia de sequência
       *[other] 🔥 { $days } dias de sequência
    }

card_won = { $name } venceu
card_placed = { $name } ficou em { $place }
card_solved = { $name } resolveu
card_tried = { $name } tentou
card_i_solved = Eu resolvi
card_i_tried = Eu tentei
card_short = A { $moves } do fim
card_lead = { $margin } à frente de { $name }, com { $players } na corrida
card_players = Com { $players } na corrida
card_practice = Em treino
card_try = Tente este tabuleiro
card_play_daily = Jogue o tabuleiro do dia
card_description = Uma imagem que diz: { $headline }, { $result }
