import { forgiveDoubleTaps } from "./double-taps.js";
import { Game } from "./game/game.js";
import { usePath } from "./navigation.js";
import { Home } from "./screens/home.js";
import { HowToPlay } from "./screens/how-to-play.js";
import { SetUp } from "./screens/set-up.js";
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
  const area = AREAS.get(path.split("/")[1]);
  const Screen = useModule(area)?.Screen;
  if (area) return Screen && html`<${Screen} key=${path} path=${path} />`;
  const id = path.match(/^\/t\/([^/]+)/)?.[1];
  if (id && !path.endsWith("/how-to-play")) return html`<${Game} key=${path} id=${id} />`;
  if (path === "/new") return html`<${SetUp} />`;
  if (path.endsWith("/how-to-play")) return html`<${HowToPlay} key=${path} id=${id} />`;
  return html`<${Home} />`;
}

forgiveDoubleTaps();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
