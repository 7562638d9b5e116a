// These come first, so that every other stylesheet can override them.
import "./styles/first.css";

import { options, render } from "preact";
import { forgiveDoubleTaps } from "@/browser/double-taps";
import { followHistory } from "@/browser/navigation";
import { applyLooks, applyWords, recoverSettings } from "@/browser/settings";
import { allowSounds } from "@/browser/sounds";
import { App } from "./app";

// Preact would run effects after the next paint. A quick reload, tap or key could come before that,
// and lose what an effect keeps or listens for. This runs them straight after each render.
options.requestAnimationFrame = queueMicrotask;

applyLooks();
applyWords();
recoverSettings();
allowSounds();
forgiveDoubleTaps();
followHistory();
render(<App />, document.getElementById("app") as HTMLElement);
