privacy = Privacidade
privacy_intro = Não há cadastro, anúncios nem rastreamento. O jogo não pede e-mail nem idade, e não carrega nada de outros sites.

privacy_kept = O que é guardado, e por quanto tempo
privacy_cookie = Um cookie com um número aleatório, que é como o jogo reconhece você
privacy_cookie_time = Por um ano após a última vez que você jogou.
privacy_results = Cada corrida e desafio: o nome que você digitou, seus movimentos, seu tempo e sua colocação
privacy_ratings = Seus ratings, recordes, tabuleiros do dia, avatar e nome público, se houver
privacy_tables = Cada grupo: os nomes das pessoas, seus pontos e seus últimos resultados
privacy_copy = Uma cópia das suas resoluções, só se você pedir
privacy_device = Suas resoluções e seus ajustes, no seu próprio aparelho
privacy_device_time = Até que você ou seu navegador os apague.
privacy_until_deleted = Até você excluir seus dados.
privacy_days =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
privacy_for_days = Por { privacy_days }.
privacy_tables_time = Por { privacy_days } após a última corrida do grupo.
privacy_copy_until_deleted = Até você desativar a cópia ou excluir seus dados.
privacy_copy_days = Até você desativar a cópia ou ficar { privacy_days } sem usá-la.

privacy_seen = Quem vê
privacy_seen_by = Quem tem o link de uma corrida vê os nomes digitados nela, e quem lidera um grupo pode baixar os resultados dele. Os rankings são públicos e mostram um nome gerado, a menos que você escolha um. Quem administra este servidor pode ler tudo o que ele guarda.
privacy_address = O jogo conta as solicitações por endereço de rede, na memória, para impedir abusos. Ele nunca armazena nem registra o endereço, mas uma rede ou um proxy no caminho pode fazer isso.

privacy_deleting = Como excluir
privacy_delete_how = Abra [Você] no seu aparelho e aperte “{ data_delete }”. O efeito é imediato, e você pode baixar tudo antes. As corridas passadas mantêm seus movimentos e sua colocação, sob o nome “{ name_former }”.
privacy_no_backups = O jogo não faz backups por conta própria. Os que o administrador fizer não são alterados.
privacy_backups =
    { $count ->
        [1] É feito um backup por dia, e o último é guardado. O que você excluir continua nele até que seja substituído.
       *[other] É feito um backup por dia, e os { $count } últimos são guardados. O que você excluir continua neles até que sejam substituídos.
    }

privacy_operator = Quem administra este servidor
privacy_no_contact = Nenhum contato foi informado. Pergunte a quem passou o link para você.
