import { seatColour } from "../game/colours.js";
import { DominoPicture } from "../parts/domino.js";
import { Locomotive } from "../parts/locomotive.js";
import { Page } from "../parts/page.js";
import { Row } from "../parts/row.js";
import { html } from "../ui.js";

/** @type {(names: string[]) => unknown} */
const row = (names) => html`<${Row} names=${names} half=${40} faces="numerals" />`;

/** @type {(number: number, kind: string) => unknown} */
const end = (number, kind) => html`<span class="end ${kind}">${number}</span>`;

/** @type {(name: string, caption: string) => unknown} */
const counted = (name, caption) => html`<span class="captioned">
  <${DominoPicture} name=${name} faces="pips" label=${name} />${caption}
</span>`;

const steps = () => [
  {
    title: "Get rid of your dominoes",
    picture: [
      counted("12-5", "17 points"),
      counted("3-1", "4 points"),
      counted("0-0", "50 points"),
    ],
    text: `A round ends when someone plays their last domino, or when nobody can play. Everyone
      scores the pips they still hold, and the double blank costs 50. After the last round, the
      lowest total wins.`,
  },
  {
    title: "Start from the station",
    picture: html`<span class="station"><${DominoPicture} name="12-12" faces="pips" label="12-12" /></span>
      ${row(["12-7"])}`,
    text: `Each round begins with a double in the hub: 12-12, then 11-11, and so on down. Whoever
      has it goes first. If nobody does, the table draws for everyone until it turns up.`,
  },
  {
    title: "Match the end of a train",
    picture: [row(["12-7", "7-4"]), end(4, "gold")],
    text: `On your turn, play one domino on your own train or on the Mexican Train, which is
      everyone's. Those that fit are raised and edged in gold: just tap one. If you can play, you
      must.`,
  },
  {
    title: "Nothing fits? Draw one",
    picture: html`${row(["12-9"])}${end(9, "open")}
      <span style=${{ color: seatColour(1) }}><${Locomotive} label="A locomotive" /></span>`,
    text: `If the new domino fits, play it. If not, you pass, and your locomotive goes on your train.
      Then anyone may play there, until you next play on it yourself.`,
  },
  {
    title: "Cover a double",
    picture: [row(["12-7", "7-7"]), end(7, "double")],
    text: `After a double you go again, and must cover it with a matching domino. If you can't, you
      draw. Nobody may play anywhere else until it is covered, unless every domino that could
      cover it is already on the table.`,
  },
  {
    title: "Read the ends",
    picture: [
      html`<span class="captioned">${end(8, "open")}Open to you</span>`,
      html`<span class="captioned">${end(3, "closed")}Closed</span>`,
      html`<span class="captioned">${end(5, "gold")}Tap to play</span>`,
    ],
    text: `Each train ends in the number it needs. Lane View lines all the ends up on the right. In
      Table View, drag to look around, pinch or scroll to zoom, or tap the little map.`,
  },
  {
    title: "Save a chain, and ask the Oracle",
    picture: row(["12-3", "3-8", "8-8", "8-1"]),
    text: `Keep a long chain for your own train, and play the spares elsewhere. In doubt? The Oracle
      plays out thousands of rounds for each of your moves. It knows only what you have seen.`,
  },
];

export const HowToPlay = () => html`<${Page} title="How to play">
  <ol class="steps">
    ${steps().map(
      ({ title, picture, text }) => html`<li class="card">
        <div class="picture">${picture}</div>
        <div><h2>${title}</h2><p>${text}</p></div>
      </li>`,
    )}
  </ol>
<//>`;
