import { forgiveDoubleTaps } from "./double-taps.js";
import { Game } from "./game/game.js";
import { usePath } from "./navigation.js";
import { Home } from "./screens/home.js";
import { HowToPlay } from "./screens/how-to-play.js";
import { SetUp } from "./screens/set-up.js";
import { html } from "./ui.js";
import { render } from "./vendor/preact.js";

function App() {
  const path = usePath();
  const id = path.match(/^\/t\/([^/]+)/)?.[1];
  if (id && !path.endsWith("/how-to-play")) return html`<${Game} key=${path} id=${id} />`;
  if (path === "/new") return html`<${SetUp} />`;
  if (path.endsWith("/how-to-play")) return html`<${HowToPlay} key=${path} id=${id} />`;
  return html`<${Home} />`;
}

forgiveDoubleTaps();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
