settings = Ajustes
settings_try = Teste aqui
settings_reset = Redefinir tudo
settings_off = Não
settings_on = Sim

settings_language = Idioma
settings_language_auto = Automático
settings_language_failed = Esse idioma não carregou. Confira sua conexão.
settings_model_made = Esta tradução foi feita por um modelo de IA e pode ter erros. [Como corrigir]

settings_theme = Tema
settings_theme_auto = Auto
settings_theme_light = Claro
settings_theme_dark = Escuro
settings_colours = Cores
settings_colours_rows = Por linha
settings_colours_fringe = Por borda
settings_colours_plain = Simples
settings_glide = Animação
settings_glide_fast = Rápida
settings_glide_normal = Normal
settings_glide_slow = Lenta
settings_sound = Som
settings_vibration = Vibração
settings_touch = Toque
settings_touch_tap = Ao tocar
settings_touch_swipe = Ao arrastar
settings_mouse = Mouse
settings_mouse_click = Clicar
settings_mouse_hover = Apontar
settings_arrows = As setas movem
settings_arrows_gap = O vazio
settings_arrows_tile = A peça

keys = Teclas, além das setas
keys_direction =
    { $direction ->
        [up] Cima
        [down] Baixo
        [left] Esquerda
       *[right] Direita
    }
keys_bound = { keys_direction }: { $key }
keys_waiting = { keys_direction }: aperte uma tecla
keys_reserved = Essa tecla já tem uma função. Escolha outra.
settings_board = Tamanho do tabuleiro
settings_percent = { $percent }%
settings_mouse_ctrl = Segure Ctrl para passar sobre o tabuleiro sem deslizar as peças.
