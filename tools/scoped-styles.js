// A stylelint rule that keeps each stylesheet to its own components. A sheet begins by saying which
// names are its own, and which of other sheets' it builds on:
//
//   /* Owns: .fan .welcome
//      Uses: .card */
//
// A name is a class, an id or a data attribute. Any name that no sheet owns is a part, and can be
// styled only together with an owned one, as in `.card .rank`.

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import selectorParser from "postcss-selector-parser";
import stylelint from "stylelint";

const ruleName = "fifteen-two/scoped-styles";

/** @typedef {import("postcss-selector-parser").Node} Node */
/** @typedef {import("postcss-selector-parser").Selector} Selector */

/**
 * @param {"Owns" | "Uses"} heading
 * @param {string} css
 * @returns {Set<string>}
 */
function declared(heading, css) {
  const list = css.match(new RegExp(`\\b${heading}:((?:\\s+[.#[][\\w\\]-]+)+)`));
  return new Set(list?.[1].trim().split(/\s+/));
}

/**
 * The names that the other sheets in a file's folder own, each with its sheet.
 * @param {string | undefined} file
 * @returns {Map<string, string>}
 */
function ownedElsewhere(file) {
  const owners = new Map();
  if (!file) return owners;
  for (const sheet of readdirSync(dirname(file))) {
    if (!sheet.endsWith(".css") || sheet === basename(file)) continue;
    const css = readFileSync(join(dirname(file), sheet), "utf8");
    for (const name of declared("Owns", css)) owners.set(name, sheet);
  }
  return owners;
}

/**
 * @param {Node} node
 * @returns {string} Empty for an element, a state or a combinator.
 */
function nameOf(node) {
  if (node.type === "class") return `.${node.value}`;
  if (node.type === "id") return `#${node.value}`;
  const isData = node.type === "attribute" && node.attribute.startsWith("data-");
  return isData ? `[${node.attribute}]` : "";
}

/**
 * Whether it can match only where one of the names does. A name in `:not()` is no help.
 * @param {Selector} selector
 * @param {Set<string>} names
 * @returns {boolean}
 */
function isAnchored(selector, names) {
  return selector.some((node) =>
    node.type === "pseudo" && [":is", ":where", ":has"].includes(node.value)
      ? node.every((choice) => isAnchored(choice, names))
      : names.has(nameOf(node)),
  );
}

/**
 * @param {Selector} selector
 * @returns {string[]}
 */
function namesIn(selector) {
  const names = [];
  selector.walk((node) => {
    names.push(nameOf(node));
  });
  return names.filter(Boolean);
}

/**
 * Whether it styles some elements whatever their names, as `:is(button, .button):not(.card)` does.
 * @param {Selector} selector
 * @returns {boolean}
 */
function isForElements(selector) {
  return selector.every((node) =>
    node.type === "pseudo" && [":is", ":where"].includes(node.value)
      ? node.some(isForElements)
      : !nameOf(node),
  );
}

/** @type {import("stylelint").Rule<true, { mayStyleElements: string[] }>} */
const rule = (_, options) => (root, result) => {
  const { file, css } = root.source.input;
  const [owns, uses] = [declared("Owns", css), declared("Uses", css)];
  const owners = ownedElsewhere(file);
  const mayStyleElements = options.mayStyleElements.includes(basename(file ?? ""));
  const named = new Set();
  const report = (node, message) => stylelint.utils.report({ ruleName, result, node, message });

  root.walkRules((node) => {
    if (node.parent.name === "keyframes") return;
    for (const selector of selectorParser().astSync(node.selector).nodes) {
      if (!isAnchored(selector, owns) && !(mayStyleElements && isForElements(selector))) {
        report(node, `"${String(selector).trim()}" needs a name that this sheet owns`);
      }
      for (const name of namesIn(selector)) {
        named.add(name);
        if (owners.has(name) && !uses.has(name) && !owns.has(name)) {
          report(node, `${name} belongs to ${owners.get(name)}: rename it, or list it under Uses`);
        }
      }
    }
  });

  for (const name of owns) {
    if (owners.has(name)) report(root, `${name} is also owned by ${owners.get(name)}`);
  }
  for (const name of uses) {
    if (!owners.has(name)) report(root, `${name} is under Uses, but no other sheet owns it`);
  }
  for (const name of [...owns, ...uses]) {
    if (!named.has(name)) report(root, `${name} is listed, but no selector has it`);
  }
};

export default stylelint.createPlugin(ruleName, rule);
