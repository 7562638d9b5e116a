/** Follows a table by WebSocket. After any break it reconnects, and asks for what it missed. */

import { Refusal, visit } from "./api.js";

/** @import { View } from "../types.js" */

// The server sends a heartbeat every 5 seconds.
const SILENCE_MS = 13_000;
const RETRY_MS = [250, 500, 1000, 2000];
const REFUSED = 4000;

/**
 * @param {string} id
 * @param {number | undefined} since The first view wanted, if not just the present one.
 * @param {{onView: (view: View) => void, onLink: (up: boolean) => void, onRefusal: (refusal: Refusal) => void}} handlers
 * @returns {() => void} Stops following.
 */
export function follow(id, since, { onView, onLink, onRefusal }) {
  /** @type {WebSocket} */
  let socket;
  let timer = 0;
  let failures = 0;
  let introduced = false;

  function hangUp() {
    clearTimeout(timer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function retry() {
    hangUp();
    onLink(false);
    timer = setTimeout(connect, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  }

  function listenAfresh() {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }

  function connect() {
    let detail = "";
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${id}/live`);
    listenAfresh();
    socket.onopen = () => socket.send(JSON.stringify({ since }));
    socket.onmessage = (message) => {
      const frame = JSON.parse(message.data);
      listenAfresh();
      detail = frame.detail;
      if (!frame.view) return;
      failures = 0;
      since = frame.view.seq;
      onLink(true);
      onView(frame.view);
    };
    socket.onclose = ({ code }) => {
      const status = code - REFUSED;
      // A browser that is new here gets its player cookie, which may be all that it needs.
      if (status === 401 && !introduced) {
        introduced = true;
        return void visit().then(retry, retry);
      }
      if (![401, 403, 404].includes(status)) return retry();
      hangUp();
      onRefusal(new Refusal(status, detail));
    };
  }

  connect();
  return hangUp;
}
