/** What part of the table is in view. `scale` is pixels to a half-domino. */

import { prefersStillness } from "../ui.js";
import { boxAround, centreOf, clamp, contains, overlap, union } from "./geometry.js";

/** @import { Box, Point } from "./geometry.js" */
/** @typedef {Point & {scale: number}} Pose */

const CLOSEST = 110;
const FARTHEST = 8;
// Left to itself, the camera keeps the numbers large enough to read.
const CLOSEST_BY_ITSELF = 50;
const READABLE = 28;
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
    /** The pixels under the overview map. */
    this.covered = boxAround(this.pose, 0);
    this.held = false;
    this.zoomedByHand = false;
    this.frame = 0;
  }

  /** @param {Pose} pose */
  inView({ scale, ...centre } = this.pose) {
    return boxAround(centre, this.size.width / scale, this.size.height / scale);
  }

  /** @type {(point: Point, pose?: Pose) => Point} */
  toScreen({ x, y }, pose = this.pose) {
    const { left, top } = this.inView(pose);
    return { x: (x - left) * pose.scale, y: (y - top) * pose.scale };
  }

  /** @type {(box: Box, pose?: Pose) => Box} */
  boxOnScreen(box, pose = this.pose) {
    const { scale } = pose;
    return boxAround(
      this.toScreen(centreOf(box), pose),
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
   * Brings some boxes into view, with as much of the whole table as stays readable.
   * @param {Box[][]} wishes The first of these that can be met is.
   * @param {{afresh?: boolean, atOnce?: boolean}} how Unless afresh, it stays still if it can.
   */
  show(wishes, { afresh = false, atOnce = false }) {
    if (this.held || !(afresh || wishes.length)) return;
    if (afresh) this.zoomedByHand = false;
    const { width, height } = this.size;
    const farthest = clamp(Math.min(width, height) / 24, 16, READABLE - 6);
    const least = this.zoomedByHand ? Math.min(farthest, this.target.scale) : farthest;
    const hub = [boxAround({ x: 0, y: 0 }, 1)];
    const boxes =
      wishes.find((wish) => this.scaleFor(union(wish)) >= least) ?? wishes.at(-1) ?? hub;
    if (!afresh && this.shows(boxes, this.target)) return;
    const whole = clamp(this.scaleFor(this.bounds), READABLE, CLOSEST_BY_ITSELF);
    const preferred = this.zoomedByHand ? this.target.scale : whole;
    const pose = this.poseFor(
      boxes,
      Math.min(preferred, Math.max(least, this.scaleFor(union(boxes)))),
    );
    if (atOnce) this.jumpTo(pose);
    else this.glideTo(pose);
  }

  showAll() {
    const scale = clamp(this.scaleFor(this.bounds), FARTHEST, CLOSEST_BY_ITSELF);
    if (!this.held) this.glideTo({ ...centreOf(this.bounds), scale });
  }

  /** @type {(boxes: Box[], pose: Pose) => boolean} */
  shows(boxes, pose) {
    return boxes.every(
      (box) =>
        contains(this.inView(pose), box) && !overlap(this.covered, this.boxOnScreen(box, pose)),
    );
  }

  /**
   * As near the middle of the table as keeps the boxes in view, and out from under the map.
   * @type {(boxes: Box[], scale: number) => Pose}
   */
  poseFor(boxes, scale) {
    const { left, top, right, bottom } = union(boxes);
    const reachX = (this.size.width / 2 - MARGIN_PX) / scale;
    const reachY = (this.size.height / 2 - MARGIN_PX) / scale;
    const middle = centreOf(this.bounds);
    const pastMap = this.covered.right / scale;
    /** @type {(spareLeft: number, spareBelow: number) => Pose} */
    const leaving = (spareLeft, spareBelow) => ({
      x: clamp(middle.x, right - reachX, left + reachX - spareLeft),
      y: clamp(middle.y, Math.min(bottom - reachY + spareBelow, top + reachY), top + reachY),
      scale,
    });
    const poses = [0, 0.25, 0.5, 0.75, 1].flatMap((part) => [
      leaving(part * pastMap, 0),
      leaving(0, part * pastMap),
    ]);
    return poses.find((pose) => this.shows(boxes, pose)) ?? poses[0];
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
