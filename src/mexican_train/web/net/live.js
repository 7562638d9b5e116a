/** Follows a table by WebSocket. After any break it reconnects, and asks for what it missed. */

import { introduce, Refusal } from "./api.js";

/** @import { Company, Said, View } from "../types.js" */
/** @typedef {{since?: number, watch?: boolean, seat?: number}} Greeting */
/** @typedef {{view?: View, company?: Company, said?: Said}} Frame */

// The server says something at least every 10 seconds.
const SILENCE_MS = 14_000;
// After a longer break, showing every move that was missed would keep the player waiting.
const LONGEST_RETOLD_MS = 45_000;
const RETRY_MS = [250, 500, 1000, 2000];
const REFUSED = 4000;

/**
 * @param {string} id
 * @param {Greeting} greeting `since` is the first view wanted, if not just the present one.
 * @param {{onFrame: (frame: Frame) => void, onLink: (up: boolean) => void, onRefusal: (refusal: Refusal) => void}} handlers
 * @returns {() => void} Stops following.
 */
export function follow(id, { since, ...greeting }, { onFrame, onLink, onRefusal }) {
  /** @type {WebSocket} */
  let socket;
  let timer = 0;
  let failures = 0;
  let heardAt = Date.now();
  let introduced = false;
  let stopped = false;

  function hangUp() {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function stop() {
    stopped = true;
    hangUp();
    document.removeEventListener("visibilitychange", wake);
  }

  function retry() {
    if (stopped) return;
    hangUp();
    onLink(false);
    // Spread out, so that a server that has just restarted isn't met by everyone at once.
    const pause = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] * (0.5 + Math.random());
    timer = setTimeout(connect, pause);
  }

  /** A sleeping phone's timers stand still, and its socket may be dead without knowing it. */
  function wake() {
    if (!document.hidden && Date.now() - heardAt > SILENCE_MS) retry();
  }

  function listenAfresh() {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }

  function connect() {
    let detail = "";
    if (Date.now() - heardAt > LONGEST_RETOLD_MS) since = undefined;
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${id}/live`);
    listenAfresh();
    socket.onopen = () => socket.send(JSON.stringify({ since, ...greeting }));
    socket.onmessage = (message) => {
      const frame = JSON.parse(message.data);
      listenAfresh();
      detail = frame.detail;
      if (detail) return;
      [heardAt, failures, since] = [Date.now(), 0, frame.view?.seq ?? since];
      onLink(true);
      onFrame(frame);
    };
    socket.onclose = ({ code }) => {
      const status = code - REFUSED;
      // A browser that is new here gets its player cookie, which may be all that it needs.
      if (status === 401 && !introduced) {
        introduced = true;
        return void introduce().then(() => stopped || connect(), retry);
      }
      if (![401, 403, 404, 429, 500].includes(status)) return retry();
      stop();
      onRefusal(new Refusal(status, detail));
    };
  }

  document.addEventListener("visibilitychange", wake);
  connect();
  return stop;
}
