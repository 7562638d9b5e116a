import { forgiveDoubleTaps } from "./double-taps.js";
import { Game } from "./game/game.js";
import { usePath } from "./navigation.js";
import { allowSounds } from "./parts/sounds.js";
import { dressPage, recoverSettings } from "./settings.js";
import { html, useModule } from "./ui.js";
import { render } from "./vendor/preact.js";

/** By an address's first word, the module whose `Screen` shows it. */
const AREAS = new Map([
  ["pad", "/web/companion/screens.js"],
  ["builder", "/web/companion/screens.js"],
  ["join", "/web/friends/screens.js"],
  ["family", "/web/friends/screens.js"],
  ["tv", "/web/friends/screens.js"],
  ["me", "/web/friends/screens.js"],
  ["review", "/web/review/screens.js"],
  ["history", "/web/review/screens.js"],
  ["daily", "/web/review/screens.js"],
]);

function App() {
  const path = usePath();
  const id = path.match(/^\/t\/([^/]+)/)?.[1];
  const [address, name] = screenAt(path, id);
  const exports = useModule(address);
  const Screen = address ? exports?.[name] : Game;
  return Screen && html`<${Screen} key=${path} path=${path} id=${id} />`;
}

/**
 * The module to fetch, and its export. A table needs none.
 * @type {(path: string, id?: string) => string[]}
 */
function screenAt(path, id) {
  const area = AREAS.get(path.split("/")[1]);
  if (area) return [area, "Screen"];
  if (path.endsWith("/how-to-play")) return ["/web/screens/how-to-play.js", "HowToPlay"];
  if (path === "/new") return ["/web/screens/set-up.js", "SetUp"];
  return id ? [] : ["/web/screens/home.js", "Home"];
}

dressPage();
recoverSettings();
allowSounds();
forgiveDoubleTaps();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
