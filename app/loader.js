// Starts the app, or says why it cannot. The build puts it inside the page, so it runs whatever else fails
// to arrive. Its syntax is older than the app needs, since it must also run in a browser that is too old.

const SLOW_MS = 15000;

/**
 * This script comes before the styles and the body, so that the download is under way while they are read.
 * @type {Promise<HTMLElement>}
 */
const shell = new Promise((resolve) => {
  document.addEventListener("DOMContentLoaded", () => resolve(/** @type {HTMLElement} */ (document.getElementById("shell"))));
});
const files = /** @type {HTMLElement} */ (document.currentScript).dataset;

/** Shows the shell's paragraph of that name. @param {string} trouble @returns {Promise<void>} */
async function say(trouble) {
  (await shell).dataset.trouble = trouble;
}

/** The board is sized in these two units, which came with Chrome 108 and Safari 16. @returns {boolean} */
function canDrawBoard() {
  return CSS.supports("width", "1cqw") && CSS.supports("height", "1dvh");
}

/** @returns {Promise<void>} */
async function start() {
  // The module is fetched here, and not by a preload link, which Safari would not use and would fetch again.
  const [bindings, module] = await Promise.all([import(`${files.jsSrc}`), fetch(`${files.wasmSrc}`), shell]);
  await bindings.default({ module_or_path: module });
}

shell.then((page) => {
  /** @type {HTMLElement} */ (page.querySelector("button")).addEventListener("click", () => location.reload());
});
if (!canDrawBoard()) {
  say("old-browser");
} else if (typeof WebAssembly === "undefined") {
  say("no-wasm");
} else {
  const slow = setTimeout(() => say("slow"), SLOW_MS);
  start().catch((fault) => {
    clearTimeout(slow);
    say("failed");
    console.error(fault);
  });
}
