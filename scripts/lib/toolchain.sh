# shellcheck shell=bash
# Finds or installs what a build needs, and puts it on PATH. Everything goes into the user's cache,
# except system packages, which are installed only when we are root already.

RUST_VERSION=1.96.0
LEAST_RUST_MINOR=95
TRUNK_VERSION=0.21.14
WASM=wasm32-unknown-unknown
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/tilerace/tools

say() { printf '\n== %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

fail() {
  printf 'tilerace: %s\n' "$*" >&2
  exit 1
}

system_install() {
  [ "$(id -u)" = 0 ] && has apt-get || return 1
  say "Installing system packages: $*"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

# Puts the folder NAME on PATH if an earlier run installed it to the end.
use_cached() {
  [ -f "$TOOLS/$1/.complete" ] && export PATH="$TOOLS/$1/bin:$PATH"
}

# conda_install NAME PACKAGE...
conda_install() {
  local name=$1 conda
  shift
  use_cached "$name" && return
  for conda in micromamba mamba conda; do
    has "$conda" || continue
    say "Installing $* with $conda, into $TOOLS/$name"
    rm -rf "${TOOLS:?}/$name"
    "$conda" create -y -q -p "$TOOLS/$name" --override-channels -c conda-forge "$@" >&2 || return 1
    touch "$TOOLS/$name/.complete"
    use_cached "$name"
    return
  done
  return 1
}

# cargo_install PROGRAM VERSION CRATE [FLAG...]
cargo_install() {
  local program=$1 version=$2
  shift 2
  [ "$("$program" --version 2>/dev/null)" = "$program $version" ] && return
  use_cached "$program-$version" && return
  say "Building $program $version into $TOOLS (once; a few minutes)"
  cargo install "$@" --version "$version" --bin "$program" --root "$TOOLS/$program-$version" >&2 ||
    fail "$program $version could not be installed: see the error above"
  touch "$TOOLS/$program-$version/.complete"
  use_cached "$program-$version"
}

has_rust_for_wasm() {
  local minor
  has cargo && minor=$(rustc --version 2>/dev/null | cut -d. -f2) && [ "${minor:-0}" -ge "$LEAST_RUST_MINOR" ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]
}

rustup_install() {
  if ! has rustup; then
    export RUSTUP_HOME=$TOOLS/rustup CARGO_HOME=$TOOLS/cargo PATH="$TOOLS/cargo/bin:$PATH"
    if ! has rustup; then
      say "Installing rustup into $TOOLS"
      curl --proto '=https' --tlsv1.2 -fsS https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none >&2
    fi
  fi
  export RUSTUP_TOOLCHAIN=$RUST_VERSION
  RUSTUP_AUTO_INSTALL=0 has_rust_for_wasm && return
  say "Installing Rust $RUST_VERSION with rustup"
  rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal -t "$WASM" -c clippy -c rustfmt >&2
}

set_up_build() {
  mkdir -p "$TOOLS"
  has cc || system_install build-essential ||
    fail "a C compiler is needed: install build-essential (Debian, Ubuntu), or run xcode-select --install (macOS)"
  use_cached "rust-$RUST_VERSION" || has_rust_for_wasm ||
    conda_install "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" "trunk=$TRUNK_VERSION" binaryen ||
    rustup_install || fail "Rust could not be installed: get it from https://rustup.rs, then run rustup target add $WASM"
  cargo_install trunk "$TRUNK_VERSION" trunk --locked
  # The command must be of the very version of the library.
  # Its own lock file names a version of webpki-roots that some mirrors lack, so it is built without --locked.
  # It runs for seconds, so optimising it fully would cost more than that saves.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo_install wasm-bindgen "$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)" wasm-bindgen-cli
}
