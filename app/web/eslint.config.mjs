import js from "@eslint/js";

// The files share one scope, so it is tsc that finds a name that is not defined.
export default [{
    files: ["page/*.js"],
    languageOptions: {sourceType: "script"},
    rules: {...js.configs.recommended.rules, "eqeqeq": "error", "no-var": "error", "no-undef": "off", "no-unused-vars": ["error", {vars: "local"}]},
}];
