#!/usr/bin/env bash
# Trunk's last step. It splits the app, puts the style sheets and the loader into the page, and makes the words and
# the page of each language. Then it names the build, so that no cache can mix two of them: the code and the words move
# into a folder of that name, and the service worker learns the files that every player needs.
set -euo pipefail
export LC_ALL=C
root=$PWD
bash scripts/lib/split.sh
cd "$TRUNK_STAGING_DIR"

files() { find . -type f | sort | cut -c2-; }
sha256() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi; }

# edit FILE SED-ARGUMENT...
edit() { sed "${@:2}" "$1" >"$1.new" && mv "$1.new" "$1"; }

# Where two rules weigh the same the later wins, so a page can override a component.
# The comments stay behind, since every first visit would pay for them.
cat "$root"/style/{base,ui,pages}/*.css | tr -s '\n ' ' ' | sed -E 's#/\*([^*]|\*[^/])*\*/##g' >styles.css
edit index.html -e '/__STYLES__/r styles.css' -e '/__STYLES__/d'
rm styles.css

grep -v -E '^ *(//|/\*\*.*\*/$)' "$root/app/loader.js" >loader.js
edit index.html -e '/__LOADER__/r loader.js' -e '/__LOADER__/d'
rm loader.js

# A worker whose module does not come raises no error in the page, so it must say so itself.
echo ';onunhandledrejection = (fault) => { fault.preventDefault(); postMessage(undefined); };' >>solver_loader.js

mkdir languages pages
(cd "$root" && cargo run --locked --quiet --package locales -- locales "$TRUNK_STAGING_DIR")
languages=$(basename -s .json languages/* | paste -s -d ' ' -)

build=$(files | while read -r file; do cat ".$file"; done | sha256 | cut -c1-16)
mkdir "$build"
mv app* link.js split_* solver* languages "$build"
for page in index.html pages/*; do edit "$page" -e "s|__BUILD__|$build|g" -e "s|__LANGUAGES__|$languages|"; done
edit sw.js "s|__BUILD__|$build|"
edit sw.js "s|__FILES__|$(files | grep -v -e /sw.js -e /preview.png -e /languages/ -e /pages/ | paste -s -d ' ' -)|"

# Under scripts/watch, it would answer each reload with the last build.
[ "$TRUNK_PROFILE" = release ] || rm sw.js
