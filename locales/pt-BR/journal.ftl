solves = Resoluções
solves_none = Nada ainda. Todos os seus jogos e corridas vão aparecer aqui.
solves_earlier = Resoluções anteriores
solves_in_hand = Em andamento
journal_failing = O armazenamento está cheio ou bloqueado, então suas resoluções podem se perder ao fechar esta página. Você ainda pode jogar e exportá-las.

solve = Sua resolução
solve_alone = { $board }, solo
solve_struck = Descartada
solve_spoilt = Treino, contado como DNF
solve_challenge = Desafiar um amigo
solve_strike = Descartar das minhas estatísticas
solve_put_back = Devolver às minhas estatísticas
solve_no_moves = Os movimentos não foram guardados, então não há replay.
solve_sealed = Este tabuleiro ainda pode estar em uma corrida, então o replay abre mais tarde.
solve_unknown = Essa resolução não está aqui
solve_unknown_cause = Uma resolução só abre em um aparelho que a tenha. Para mostrá-la a um amigo, envie um desafio.

session = Sessão
session_all = Todas as sessões
session_current = Esta sessão
session_from = Iniciada em { $date }
session_new = Nova sessão
session_empty = Suas resoluções vão aparecer aqui. A tecla Espaço sorteia o próximo tabuleiro.
session_number = Nº
session_average = ao{ $count }
session_best = melhor
session_new_best = novo recorde
session_earlier = Anteriores

files = Suas resoluções em arquivo
files_note = A importação junta tudo, sem perder nem duplicar nada. Ela aceita este arquivo ou um CSV de estatísticas.
files_export = Exportar
files_import = Importar
import_done =
    { $changed ->
        [0] Nada de novo: você já tem tudo desse arquivo.
        [one] { $changed } resolução importada.
       *[other] { $changed } resoluções importadas.
    }
import_failed = { $cause } Nada foi importado.
import_no_room = O armazenamento está cheio ou bloqueado.
import_unreadable = O navegador não conseguiu ler esse arquivo.
import_too_large = Esse arquivo passa do limite de { $most } MB.
import_foreign = Esse não é um arquivo de resoluções do Tilerace. Se for uma planilha, salve como CSV em UTF-8, com o cabeçalho.
import_damaged = Esse arquivo foi cortado ou alterado.
import_newer = Esse arquivo veio de uma versão mais nova do Tilerace. Recarregue e tente de novo.
import_empty = Esse arquivo não tem resoluções.
import_entry = A resolução { $nth } não pode estar certa: { $cause }.
import_row = A linha { $line } não pode estar certa: { $cause }.
import_no_board = ela não tem um tabuleiro do tamanho indicado
import_other_board = a semente não gera o tabuleiro
import_false_route = os movimentos não batem com o tabuleiro e os números
import_bad_date = a data está fora do intervalo aceito
import_no_column = Falta a coluna “{ $column }”.
import_empty_cell = A linha { $line } não tem nada em “{ $column }”.
import_cell = A linha { $line } tem “{ $text }” em “{ $column }”, e não dá para ler isso.
import_ambiguous_date = A linha { $line } tem “{ $text }”, em que tanto o dia quanto o mês podem vir primeiro. Salve as datas como ano-mês-dia.

keep = Guardar resoluções no servidor
keep_heading = Guarde com segurança
keep_off_note = Suas resoluções estão só neste aparelho. No servidor, elas acompanham você em outros aparelhos e não somem se o navegador for limpo. Até { $most } MB.
keep_offer = Suas resoluções ficam para trás, a menos que o servidor as guarde.
keep_working = Suas resoluções ficam guardadas no servidor. Atualizando…
keep_up_to_date = Suas resoluções estão guardadas no servidor, e em dia: { $used } de { $most } MB.
keep_full = O espaço de { $most } MB para suas resoluções no servidor está cheio, então as novas ficam neste aparelho. Exporte-as por segurança.
keep_failed = Suas últimas resoluções ainda não estão no servidor. { $cause }
keep_stop = Parar de guardar
keep_stop_warning = A cópia do servidor será excluída. Cada aparelho fica com as resoluções que já tem.
keep_stop_agree = Excluir a cópia

recovery_note = Com um link de recuperação, você volta a ser você em qualquer navegador, com suas corridas e seus grupos.
recovery_without_copy = Ele só traz suas resoluções de volta se o servidor as guardar.
recovery_make = Salvar link de recuperação
recovery_works = Você tem um link de recuperação. Não é possível mostrá-lo de novo.
recovery_advice = Guarde-o fora deste navegador, como em um gerenciador de senhas. Quem tiver o link passa a ser você.
recovery_download = Salvar em arquivo
recovery_revoke = Revogar o link
recovery_revoke_warning = O link vai parar de funcionar. Um aparelho que já o usou continua sendo você.
recovery_revoke_agree = Revogar
recover = Recupere o acesso
recover_how = Este link traz para este aparelho suas corridas, seus grupos e suas resoluções guardadas.
recover_go = Recuperar
recover_unknown = Este link de recuperação foi revogado ou está cortado.
