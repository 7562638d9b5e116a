/** What part of the table is in view, and how that changes: by a drag, a fling or a glide. */

import { prefersStillness } from "@/browser/hooks";
import type { Frame, Pose } from "@/model/table/framing";
import { FARTHEST } from "@/model/table/framing";
import type { Point } from "@/model/table/geometry";
import { boxAround, clamp } from "@/model/table/geometry";

const CLOSEST = 110;
const GLIDE_MS = 600;
const SETTLING_MS = 140;
// A fling travels as far as it would in this long at its first speed.
const COASTING_MS = 260;

export class Camera {
  constructor(onMove: () => void) {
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

  /** Takes what was under the pixel `from` to the pixel `to`, zooming about it. */
  dragAndZoom(from: Point, to: Point, zoom: number): void {
    this.stop();
    this.steerTo(this.dragged(this.pose, from, to, zoom));
  }

  /** Glides a step, as for a key or a button. */
  step({ x, y }: Point, zoom: number): void {
    const middle = { x: this.frame.width / 2, y: this.frame.height / 2 };
    this.steered = true;
    const to = { x: middle.x + x, y: middle.y + y };
    this.glideTo(this.dragged(this.destination, middle, to, zoom), 220);
  }

  /** In pixels a millisecond. */
  fling(speed: Point) {
    if (prefersStillness()) return;
    const from = this.pose;
    this.animate(4 * COASTING_MS, (done) => {
      const time = COASTING_MS * (1 - (1 - done) ** 4);
      this.coasting = done < 1;
      this.steerTo(this.dragged(from, { x: 0, y: 0 }, { x: speed.x * time, y: speed.y * time }, 1));
    });
  }

  glideTo(target: Pose, milliseconds = GLIDE_MS) {
    const from = this.pose;
    this.animate(prefersStillness() ? 0 : milliseconds, (done) => {
      const eased = done * done * (3 - 2 * done);
      const between = (part: keyof Pose) => from[part] + (target[part] - from[part]) * eased;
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

  dragged(pose: Pose, from: Point, to: Point, zoom: number): Pose {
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

  steerTo(pose: Pose) {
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

  animate(milliseconds: number, draw: (done: number) => void): void {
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
