/** What part of the table is in view. `scale` is pixels to a half-domino. */

import { prefersStillness } from "../ui.js";
import { boxAround, centreOf, clamp, contains } from "./geometry.js";

/** @import { Box, Point } from "./geometry.js" */
/** @typedef {Point & {scale: number}} Pose */

const CLOSEST = 110;
const FARTHEST = 8;
// Left to itself, the camera keeps the numbers large enough to read.
const CLOSEST_BY_ITSELF = 50;
const READABLE = 26;
const FARTHEST_BY_ITSELF = 16;
const MARGIN_PX = 14;
const GLIDE_MS = 600;

export class Camera {
  /** @param {() => void} onMove */
  constructor(onMove) {
    this.onMove = onMove;
    /** @type {Pose} */
    this.pose = { x: 0, y: 0, scale: CLOSEST_BY_ITSELF };
    this.target = this.pose;
    this.size = { width: 0, height: 0 };
    this.bounds = boxAround(this.pose, 1);
    this.held = false;
    this.zoomedByHand = false;
    this.frame = 0;
  }

  /** @param {Pose} pose */
  inView({ scale, ...centre } = this.pose) {
    return boxAround(centre, this.size.width / scale, this.size.height / scale);
  }

  /** @type {(point: Point) => Point} */
  toScreen({ x, y }) {
    const { left, top } = this.inView();
    return { x: (x - left) * this.pose.scale, y: (y - top) * this.pose.scale };
  }

  /** @type {(box: Box) => Box} */
  boxOnScreen(box) {
    const { scale } = this.pose;
    return boxAround(
      this.toScreen(centreOf(box)),
      (box.right - box.left) * scale,
      (box.bottom - box.top) * scale,
    );
  }

  /**
   * Takes what was under the pixel `from` to the pixel `to`, zooming about it.
   * @type {(from: Point, to: Point, zoom: number) => void}
   */
  dragAndZoom(from, to, zoom) {
    const { pose, size, bounds } = this;
    const scale = clamp(pose.scale * zoom, FARTHEST, CLOSEST);
    const x = pose.x + (from.x - size.width / 2) / pose.scale - (to.x - size.width / 2) / scale;
    const y = pose.y + (from.y - size.height / 2) / pose.scale - (to.y - size.height / 2) / scale;
    this.zoomedByHand ||= zoom !== 1;
    this.jumpTo({
      x: clamp(x, bounds.left, bounds.right),
      y: clamp(y, bounds.top, bounds.bottom),
      scale,
    });
  }

  /**
   * Brings `wanted` into view, with as much of the whole table as stays readable.
   * @param {Box[]} wanted The first of these that can fit is shown.
   * @param {{afresh?: boolean, atOnce?: boolean}} how Unless afresh, it stays still if it can.
   */
  show(wanted, { afresh = false, atOnce = false }) {
    if (this.held) return;
    if (afresh) this.zoomedByHand = false;
    const least = Math.min(FARTHEST_BY_ITSELF, this.target.scale);
    const hub = boxAround({ x: 0, y: 0 }, 1);
    const box = wanted.find((each) => this.scaleFor(each) >= least) ?? wanted.at(-1) ?? hub;
    if (!afresh && (!wanted.length || contains(this.inView(this.target), box))) return;
    const whole = clamp(this.scaleFor(this.bounds), READABLE, CLOSEST_BY_ITSELF);
    const scale = Math.min(
      this.zoomedByHand ? this.target.scale : whole,
      Math.max(least, this.scaleFor(box)),
    );
    const reachX = (this.size.width / 2 - MARGIN_PX) / scale;
    const reachY = (this.size.height / 2 - MARGIN_PX) / scale;
    const middle = centreOf(this.bounds);
    const x = clamp(middle.x, box.right - reachX, box.left + reachX);
    const y = clamp(middle.y, box.bottom - reachY, box.top + reachY);
    if (atOnce) this.jumpTo({ x, y, scale });
    else this.glideTo({ x, y, scale });
  }

  /** @param {Box} box */
  scaleFor({ left, top, right, bottom }) {
    const { width, height } = this.size;
    return Math.min(
      (width - 2 * MARGIN_PX) / (right - left),
      (height - 2 * MARGIN_PX) / (bottom - top),
    );
  }

  /** @param {Pose} pose */
  jumpTo(pose) {
    this.stop();
    this.pose = this.target = pose;
    this.onMove();
  }

  /** @param {Pose} target */
  glideTo(target) {
    if (prefersStillness()) return this.jumpTo(target);
    this.stop();
    this.target = target;
    const [from, started] = [this.pose, performance.now()];
    const step = () => {
      const done = Math.min(1, (performance.now() - started) / GLIDE_MS);
      const eased = done * done * (3 - 2 * done);
      /** @param {keyof Pose} part */
      const between = (part) => from[part] + (target[part] - from[part]) * eased;
      this.pose = { x: between("x"), y: between("y"), scale: between("scale") };
      this.onMove();
      if (done < 1) this.frame = requestAnimationFrame(step);
    };
    step();
  }

  stop() {
    cancelAnimationFrame(this.frame);
    this.target = this.pose;
  }
}
