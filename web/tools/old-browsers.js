/**
 * Fails if a stylesheet uses what one of the oldest supported browsers lacks, by MDN's data.
 * `tsc` does the same for the scripts, as `tsconfig.json` gives it only the APIs of that time.
 */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { generate, parse, walk } from "css-tree";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** As named in docs/table.md. */
const OLDEST = { safari: 16, safari_ios: 16, chrome: 105, chrome_android: 105, firefox: 104 };

/** What the page may use all the same, and why. */
const EXCUSED = {
  "-webkit-tap-highlight-color": "only touch screens flash",
  "-webkit-touch-callout": "only iOS has callouts",
  ":-moz-range-thumb": "it is beside the -webkit- form",
  ":-webkit-scrollbar": "it is the fallback for scrollbar-width",
  ":-webkit-slider-thumb": "it is beside the -moz- form",
  "@container": "seats.css has a fallback",
  "container-type": "seats.css has a fallback",
  "@page": "the browser's own margins do",
  page: "the browser's own margins do",
  cursor: "iOS shows none",
  resize: "iOS has no handle to remove",
  "mask-image": "it is beside the -webkit- form",
  "user-select": "it is beside the -webkit- form",
  "scrollbar-color": "the usual scrollbar does",
  "scrollbar-width": "the usual scrollbar does, and lanes.css has a fallback",
  "text-wrap": "uneven lines do",
};

/** MDN files each function under its type, and the newer units by family. */
const FUNCTIONS = new Map(descendants(css.types).reverse());
const UNIT_FAMILIES = {
  cq: "container_query_length_units",
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
};

/** Every named entry under this one, the nearest first. */
function descendants(entry) {
  const children = Object.entries(entry).filter(([name]) => name !== "__compat");
  return [...children, ...children.flatMap(([, child]) => descendants(child))];
}

/** The feature that a node of the syntax tree uses, and its entry in the data. */
function featureOf(node, { declaration, rule }) {
  const property = declaration?.property;
  switch (node.type) {
    case "Declaration":
      return [node.property, css.properties[node.property]];
    case "Identifier":
      return [`${property}: ${node.name}`, css.properties[property]?.[node.name]];
    case "Function":
      return [`${node.name}()`, FUNCTIONS.get(node.name)];
    case "Dimension":
      return [node.unit, css.types.length[UNIT_FAMILIES[node.unit.slice(0, 2)] ?? node.unit]];
    case "Atrule":
      return [`@${node.name}`, css["at-rules"][node.name]];
    case "Feature":
      return [`(${node.name})`, css["at-rules"].media[node.name]];
    case "FeatureRange":
      return [generate(node), css["at-rules"].media.range_syntax];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, css.selectors[node.name]];
    case "Nth":
      return ["of", node.selector && css.selectors["nth-child"].of_syntax];
    case "Rule":
    case "Raw":
      return ["nesting", rule && !declaration && css.selectors.nesting];
    default:
      return [];
  }
}

function lackedBy(entry) {
  const number = (version) => Number.parseFloat(String(version).replace("≤", ""));
  const has = (version) => (support) =>
    !(support.flags || support.prefix || support.alternative_name) &&
    number(support.version_added) <= version &&
    !(number(support.version_removed) <= version);
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![entry.__compat.support[browser]].flat().some(has(version)))
    .map((pair) => pair.join(" "));
}

function styleFaults(path) {
  const faults = [];
  const tree = parse(readFileSync(path, "utf8"), { positions: true, parseCustomProperty: true });
  walk(tree, function (node) {
    const [name, entry] = featureOf(node, this);
    if (!entry?.__compat || Object.hasOwn(EXCUSED, name.split(": ")[0])) return;
    const browsers = lackedBy(entry).join(", ");
    if (browsers) faults.push(`${path}:${node.loc.start.line}: ${name} is lacking in ${browsers}`);
  });
  return faults;
}

/** To `tsc` it is as old as 2018, but Safari before 16.4 can't even load a script that has one. */
const scriptFaults = (path) =>
  /\(\?<[=!]/.test(readFileSync(path, "utf8"))
    ? [`${path}: lookbehind is lacking in safari 16`]
    : [];

const folder = process.argv[2];
const faults = readdirSync(folder, { recursive: true }).flatMap((name) => {
  if (name.endsWith(".css")) return styleFaults(join(folder, name));
  return /\.tsx?$/.test(name) ? scriptFaults(join(folder, name)) : [];
});
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
