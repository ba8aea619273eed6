import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "target", "end2end/test-results"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["scripts/**", "tools/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["app/**"], languageOptions: { globals: globals.browser } },
  { files: ["public/**"], languageOptions: { globals: globals.serviceworker } },
];
