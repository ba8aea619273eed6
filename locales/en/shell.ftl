### The page before the app has loaded. Each of these has its place in `app/index.html`, and can have no placeholders.

# The way that the language runs: ltr, or rtl for right to left. It is not a word to translate.
shell_direction = ltr
shell_name = { app_name }
shell_motto = Slide the tiles into order.
shell_motto_stressed = First.
shell_description = The sliding puzzle as a live race. One link, the same board, first in order wins.
shell_no_script = Tilerace needs JavaScript and WebAssembly.
shell_no_wasm = Tilerace needs WebAssembly, which is turned off in this browser. Turn it on for this site, or use another browser.
shell_old_browser = This browser is too old for Tilerace, which needs iOS 16, Chrome 108 or Firefox 110. Update it, or open the link in another.
shell_failed = Tilerace did not load. Check your connection.
shell_slow = Tilerace is slow to load. Wait, or check your connection.
shell_retry = Try again
