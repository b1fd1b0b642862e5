import js from "@eslint/js";
import globals from "globals";

// Paths are from the top of the checkout, where `npm run lint` runs ESLint.
export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] },
  },
  {
    files: ["templates/**/*.js"],
    rules: {
      // Users' text stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["templates/player/*.js"],
    rules: {
      // src/output/web/script.cpp joins the modules, and understands only named imports and exported declarations.
      "no-restricted-syntax": [
        "error",
        "ImportDefaultSpecifier",
        "ImportNamespaceSpecifier",
        "ImportExpression",
        "ExportDefaultDeclaration",
        "ExportAllDeclaration",
        "ExportSpecifier",
      ],
    },
  },
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: globals.node } },
];
