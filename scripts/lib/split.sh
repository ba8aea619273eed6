#!/usr/bin/env bash
# Replaces the app that Trunk has built with the same app in two modules, which Trunk cannot make itself.
# A first visit then downloads only the pages that lead into a race.
set -euo pipefail
target=$(cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')
profile=debug
[ "$TRUNK_PROFILE" = release ] && profile=wasm
parts=$target/split
rm -rf "$parts"
cargo run --locked --quiet --package split -- "$target/wasm32-unknown-unknown/$profile/app.wasm" "$parts"

# Trunk has just used wasm-bindgen and wasm-opt. If it had to fetch them, they are in its cache.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/trunk
[ "$(uname)" = Darwin ] && cache=$HOME/Library/Caches/dev.trunkrs.trunk
bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
PATH=$cache/wasm-bindgen-$bindgen:$PATH
for folder in "$cache"/wasm-opt-*/bin; do PATH=$PATH:$folder; done

cd "$TRUNK_STAGING_DIR"
rm app-*.js app-*.wasm
# The second module needs the first one's exports, by the names that the linker gave them.
wasm-bindgen --target web --no-typescript --keep-lld-exports --no-demangle --out-dir . "$parts/app.wasm"
cp "$parts/link.js" .
cp "$parts/split_later.wasm" .

if [ "$TRUNK_PROFILE" = release ]; then
  shrink=(-O2 --enable-bulk-memory --enable-nontrapping-float-to-int --reorder-functions-by-name --strip-producers)
  wasm-opt "${shrink[@]}" --zero-filled-memory app_bg.wasm -o app_bg.wasm
  wasm-opt "${shrink[@]}" split_later.wasm -o split_later.wasm
fi
