/** What part of the table is in view, and how that changes: by a drag, a fling or a glide. */

import { prefersStillness } from "../ui.js";
import { FARTHEST } from "./framing.js";
import { boxAround, clamp } from "./geometry.js";

/** @import { Frame, Pose } from "./framing.js" */
/** @import { Point } from "./geometry.js" */

const CLOSEST = 110;
const GLIDE_MS = 600;
const SETTLING_MS = 140;
// A fling travels as far as it would in this long at its first speed.
const COASTING_MS = 260;

export class Camera {
  /** @param {() => void} onMove */
  constructor(onMove) {
    this.onMove = onMove;
    /** @type {Pose} */
    this.pose = { x: 0, y: 0, scale: 40 };
    /** Where it last stood still, or is gliding to. Whatever is slow to draw is drawn for this. */
    this.rest = this.pose;
    /** Where it is, or is gliding to. Unlike `rest`, it never lags behind a drag or a zoom. */
    this.destination = this.pose;
    /** @type {Frame} */
    this.frame = { width: 0, height: 0, covered: [] };
    this.bounds = boxAround(this.pose, 1);
    this.held = false;
    this.coasting = false;
    /** Whether the player has moved it since it last showed the whole table. */
    this.steered = false;
    this.animation = 0;
    this.settling = 0;
  }

  /**
   * Takes what was under the pixel `from` to the pixel `to`, zooming about it.
   * @type {(from: Point, to: Point, zoom: number) => void}
   */
  dragAndZoom(from, to, zoom) {
    this.stop();
    this.steerTo(this.dragged(this.pose, from, to, zoom));
  }

  /**
   * Glides a step, as for a key or a button.
   * @type {(pixels: Point, zoom: number) => void}
   */
  step({ x, y }, zoom) {
    const middle = { x: this.frame.width / 2, y: this.frame.height / 2 };
    this.steered = true;
    const to = { x: middle.x + x, y: middle.y + y };
    this.glideTo(this.dragged(this.destination, middle, to, zoom), 220);
  }

  /** @param {Point} speed In pixels a millisecond. */
  fling(speed) {
    if (prefersStillness()) return;
    const from = this.pose;
    this.animate(4 * COASTING_MS, (done) => {
      const time = COASTING_MS * (1 - (1 - done) ** 4);
      this.coasting = done < 1;
      this.steerTo(this.dragged(from, { x: 0, y: 0 }, { x: speed.x * time, y: speed.y * time }, 1));
    });
  }

  /** @param {Pose} target */
  glideTo(target, milliseconds = GLIDE_MS) {
    const from = this.pose;
    this.animate(prefersStillness() ? 0 : milliseconds, (done) => {
      const eased = done * done * (3 - 2 * done);
      /** @param {keyof Pose} part */
      const between = (part) => from[part] + (target[part] - from[part]) * eased;
      this.pose = done < 1 ? { x: between("x"), y: between("y"), scale: between("scale") } : target;
      this.rest = this.destination = target;
      this.onMove();
    });
  }

  /** Stays where it is now. */
  stop() {
    cancelAnimationFrame(this.animation);
    this.coasting = false;
    this.destination = this.pose;
    this.settleSoon();
  }

  /** @type {(pose: Pose, from: Point, to: Point, zoom: number) => Pose} */
  dragged(pose, from, to, zoom) {
    const { frame, bounds } = this;
    const scale = clamp(pose.scale * zoom, FARTHEST, CLOSEST);
    const x = pose.x + (from.x - frame.width / 2) / pose.scale - (to.x - frame.width / 2) / scale;
    const y = pose.y + (from.y - frame.height / 2) / pose.scale - (to.y - frame.height / 2) / scale;
    return {
      x: clamp(x, bounds.left, bounds.right),
      y: clamp(y, bounds.top, bounds.bottom),
      scale,
    };
  }

  /** @param {Pose} pose */
  steerTo(pose) {
    this.pose = this.destination = pose;
    this.steered = true;
    this.settleSoon();
    this.onMove();
  }

  settleSoon() {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.rest = this.pose;
      this.onMove();
    }, SETTLING_MS);
  }

  /** @type {(milliseconds: number, draw: (done: number) => void) => void} */
  animate(milliseconds, draw) {
    this.stop();
    clearTimeout(this.settling);
    const started = performance.now();
    const step = () => {
      const done = milliseconds ? Math.min(1, (performance.now() - started) / milliseconds) : 1;
      draw(done);
      if (done < 1) this.animation = requestAnimationFrame(step);
    };
    step();
  }
}
