// Only whether the oldest browsers in package.json can run the scripts. Biome does the rest.

import { createRequire } from "node:module";
import compat from "eslint-plugin-compat";

const require = createRequire(import.meta.url);
const { api, javascript } = require("@mdn/browser-compat-data");
const { browserslist } = require("./package.json");

const oldestSafari = Number(browserslist.find((each) => each.startsWith("safari")).split(" ")[1]);

/**
 * The plugin can't tell what kind of object `form.requestSubmit` is asked of. So a name is refused
 * outright if Safari gained it later, and no kind of object had it before.
 */
function membersTooNew() {
  const since = new Map();
  for (const kind of [...Object.values(api), ...Object.values(javascript.builtins)]) {
    for (const [member, { __compat }] of Object.entries(kind)) {
      const { version_added: added } = [__compat?.support.safari ?? {}].flat()[0];
      const version = Number.parseFloat(`${added}`.replace("≤", ""));
      const name = member.replace(/_static$/, "");
      if (version) since.set(name, Math.min(version, since.get(name) ?? version));
    }
  }
  return [...since]
    .filter(([, version]) => version > oldestSafari)
    .map(([property, version]) => ({ property, message: `It needs Safari ${version}.` }));
}

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
    rules: {
      "no-restricted-properties": ["error", ...membersTooNew()],
      "no-restricted-syntax": ["error", { selector: "StaticBlock", message: "Needs Safari 16.4." }],
    },
  },
];
