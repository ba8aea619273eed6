settings = 設定
settings_try = ここで試せます
settings_reset = すべてリセット
settings_off = オフ
settings_on = オン

settings_language = 言語
settings_language_auto = 自動
settings_language_failed = その言語を読み込めませんでした。接続を確かめてください。
settings_model_made = この翻訳はAIモデルによるもので、まちがいがあるかもしれません。[直し方]

settings_theme = テーマ
settings_theme_auto = 自動
settings_theme_light = ライト
settings_theme_dark = ダーク
settings_colours = 色分け
settings_colours_rows = 段ごと
settings_colours_fringe = フリンジ
settings_colours_plain = 単色
settings_glide = アニメーション
settings_glide_fast = 速い
settings_glide_normal = ふつう
settings_glide_slow = 遅い
settings_sound = 音
settings_vibration = 振動
settings_touch = タッチ
settings_touch_tap = すぐタップ
settings_touch_swipe = スワイプ優先
settings_mouse = マウス
settings_mouse_click = クリック
settings_mouse_hover = ホバー
settings_arrows = 矢印キーで動かすもの
settings_arrows_gap = 空きマス
settings_arrows_tile = タイル

keys = 矢印以外のキー
keys_direction =
    { $direction ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
keys_bound = { keys_direction }：{ $key }
keys_waiting = { keys_direction }：キーを入力
keys_reserved = そのキーはすでに使われています。別のキーを選んでください。
settings_board = 盤面の大きさ
settings_percent = { $percent }%
settings_mouse_ctrl = Ctrlキーを押している間は、盤面の上を通ってもスライドしません。
