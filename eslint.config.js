import js from "@eslint/js";
import globals from "globals";

const THROUGH_THE_HOST = [
  "addEventListener",
  "fetch",
  "history",
  "location",
  "setInterval",
  "setTimeout",
  "window",
];
const message = "Use host.js, so that it works in the browser editions too.";

export default [
  { ignores: ["target", "fuzz"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["crates/web/src/assets/*.js"],
    ignores: ["**/host.js", "**/docs.js"],
    rules: {
      "no-restricted-globals": ["error", ...THROUGH_THE_HOST.map((name) => ({ name, message }))],
      "no-restricted-properties": ["error", { object: "document", property: "addEventListener", message }],
    },
  },
  { files: ["benches/*.js", "dist/*.js", "tests/browser/*.js"], languageOptions: { globals: globals.node } },
];
