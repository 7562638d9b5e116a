/** Fetches scripts and styles after the page has loaded, and only from the page's own release. */

const RETRY_MS = 2000;
const JUST_NOW_MS = 10_000;

/** By address, the exports of each module that has come with all its styles. */
export const fetched = /** @type {Map<string, Record<string, any>>} */ (new Map());
const styles = /** @type {Map<string, Promise<unknown>>} */ (new Map());

/** @param {string} address Such as "/web/main.js". */
const inThisRelease = (address) => new URL(`..${address}`, import.meta.url).href;

/** @param {string} address A stylesheet that the calling module can't be shown without. */
export function needStyles(address) {
  if (styles.has(address)) return;
  const link = document.createElement("link");
  const loading = new Promise((onload, onerror) =>
    Object.assign(link, { rel: "stylesheet", href: inThisRelease(address), onload, onerror }),
  );
  styles.set(address, loading);
  document.head.append(link);
}

/** @param {string} address */
async function load(address) {
  const exports = await import(inThisRelease(address));
  await Promise.all(styles.values());
  fetched.set(address, exports);
}

/** @param {string} address Nobody waits for it yet, so a failure is left until it is wanted. */
export const fetchAhead = (address) => load(address).catch(() => {});

/** @param {string} address */
export async function fetchModule(address) {
  try {
    await load(address);
  } catch (error) {
    // Either the network failed or the server has a new release. Only a reload mends those, since
    // browsers remember a failed import. If a reload has just failed to, another won't help.
    if (justReloaded()) throw error;
    while (!(await serverAnswers())) await new Promise((wake) => setTimeout(wake, RETRY_MS));
    location.reload();
  }
}

function justReloaded() {
  const [visit] = performance.getEntriesByType("navigation");
  return "type" in visit && visit.type === "reload" && performance.now() < JUST_NOW_MS;
}

const serverAnswers = () =>
  fetch("/healthz").then(
    ({ ok }) => ok,
    () => false,
  );
