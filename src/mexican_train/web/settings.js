/** The player's preferences. They are a convenience, so the page works without storage too. */

import { useLayoutEffect, useState } from "./ui.js";

/**
 * @typedef {object} Settings
 * @property {"table" | "lanes" | "auto"} layout
 * @property {"numerals" | "pips"} faces
 * @property {"slow" | "normal" | "fast"} pace
 * @property {string} name
 */

const KEY = "mexican-train/settings";

/** The first of each is its default. */
const CHOICES = /** @type {const} */ ({
  layout: ["auto", "table", "lanes"],
  faces: ["numerals", "pips"],
  pace: ["normal", "slow", "fast"],
});

/** @returns {Settings} */
function load() {
  /** @type {Record<string, any>} */
  let stored = {};
  try {
    stored = JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {}
  /** @param {keyof typeof CHOICES} name */
  const chosen = (name) =>
    CHOICES[name].some((v) => v === stored[name]) ? stored[name] : CHOICES[name][0];
  const name = typeof stored.name === "string" ? stored.name : "";
  return { layout: chosen("layout"), faces: chosen("faces"), pace: chosen("pace"), name };
}

export let settings = load();

const changes = new EventTarget();

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  settings = { ...settings, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {}
  changes.dispatchEvent(new Event("change"));
}

export function useSettings() {
  const [current, setCurrent] = useState(settings);
  useLayoutEffect(() => {
    const update = () => setCurrent(settings);
    changes.addEventListener("change", update);
    return () => changes.removeEventListener("change", update);
  }, []);
  return current;
}
