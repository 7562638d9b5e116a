/** What the server knows about rules: the presets, the options, and those that a family has kept. */

import { call, visit } from "./api.js";

/** @import { Visit } from "../types.js" */

/**
 * Every option, spelt out. docs/rules.md says what each means.
 * @typedef {{preset: string, set: number, rounds: number | "all", hand_size: number | "table"} & Record<string, any>} Options
 *
 * @typedef {{id?: string, name: string, options: Options}} NamedRules Kept ones have an id.
 *
 * @typedef {object} RuleBook
 * @property {Record<string, Options>} presets
 * @property {Record<string, (string | number | boolean)[]>} choices By option, for those with few values.
 * @property {number} smallest_hand
 * @property {number} most_kept
 *
 * @typedef {Visit & RuleBook} House
 */

export const visitHouse = () => /** @type {Promise<House>} */ (visit());

/** @type {(rules: object) => Promise<Options>} */
export const spellOut = (rules) => call("POST", "/page/options", { rules });

/** @type {(id: string) => Promise<{options: Options, seats: unknown[]}>} */
export const tableRules = (id) => call("GET", `/api/tables/${id}`);

/** @type {() => Promise<NamedRules[]>} */
export const keptRules = () => call("GET", "/page/kept-rules");

/** @type {(rules: NamedRules) => Promise<NamedRules[]>} */
export const keepRules = ({ name, options }) =>
  call("POST", "/page/kept-rules", { name, rules: options });

/** @type {(rules: NamedRules) => Promise<NamedRules[]>} */
export const removeRules = ({ id }) => call("DELETE", `/page/kept-rules/${id}`);
