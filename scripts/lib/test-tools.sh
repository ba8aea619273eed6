# shellcheck shell=bash
# Finds or installs what the checks and the browser tests need. It builds on toolchain.sh.

has_node() {
  has npm && node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)' 2>/dev/null
}

set_up_node() {
  has_node || conda_install node-22 nodejs=22 || fail "Node.js 20.19 or later is needed: get it from https://nodejs.org"
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the JavaScript tools into node_modules"
    npm ci --no-audit --no-fund >&2
  fi
}

set_up_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 || rustup component add clippy rustfmt ||
    fail "clippy and rustfmt are needed: install them with your Rust"
  has shellcheck || use_cached shellcheck || system_install shellcheck || conda_install shellcheck shellcheck ||
    fail "shellcheck is needed: install it with your package manager"
}

# The tests start servers of their own from these programs.
set_up_postgres() {
  has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || use_cached postgresql ||
    system_install postgresql || conda_install postgresql postgresql ||
    fail "THE STORAGE TESTS CANNOT RUN: install PostgreSQL (the package postgresql), or put its initdb on PATH"
}

set_up_nginx() {
  PATH=$PATH:/usr/sbin
  has nginx || use_cached nginx || system_install nginx-light || conda_install nginx nginx ||
    fail "nginx is needed: install it with your package manager"
}

set_up_cluster() {
  set_up_postgres
  set_up_nginx
  has nats-server || use_cached nats-server || system_install nats-server || conda_install nats-server nats-server ||
    fail "THE CLUSTER CANNOT RUN: install NATS (the package nats-server)"
  { has curl && has ps; } || system_install curl procps || fail "THE CLUSTER CANNOT RUN: install curl and ps"
}

set_up_proxies() {
  set_up_nginx
  has caddy || use_cached caddy || system_install caddy || conda_install caddy caddy ||
    fail "THE PROXY'S TESTS CANNOT RUN: install Caddy"
  # Where this cannot be had, its tests say so and are skipped; in CI they fail.
  has pebble || system_install pebble || true
  has openssl || system_install openssl || fail "THE PROXY'S TESTS CANNOT RUN: install openssl"
}

# Names the browser in CHROMIUM, or leaves that empty for Playwright's own.
set_up_browser() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
    CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  if system_install chromium fonts-inter fonts-noto-color-emoji && CHROMIUM=$(command -v chromium); then
    export CHROMIUM
  else
    npx playwright install chromium >&2 ||
      fail "THE BROWSER TESTS CANNOT RUN: install Chromium (the package chromium), or set CHROMIUM to its path"
  fi
}

# Without these, the tests of other scripts measure stand-ins for their letters.
set_up_fonts() {
  [ "$(uname)" = Darwin ] || fc-list 2>/dev/null | grep 'Noto Sans CJK' >/dev/null ||
    system_install fonts-noto-core fonts-noto-cjk || say "Arabic and Japanese are tested without their fonts: install Noto"
}

# Where these cannot be had, their tests say so and are skipped; in CI they fail.
set_up_other_browsers() {
  has firefox || system_install firefox-esr || true
  has geckodriver || ! has firefox || conda_install geckodriver geckodriver || true
  { has WebKitWebDriver && has xvfb-run; } || system_install webkit2gtk-driver xvfb xauth || true
}
