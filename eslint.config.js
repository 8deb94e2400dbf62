import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", ".venv/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["apps/web/**"], languageOptions: { globals: globals.browser } },
  // These run in Node, and pass functions to a page.
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
