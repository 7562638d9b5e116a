/** The camera over the table as it moves in time: by a drag, a fling or a glide. */

import { prefersStillness } from "@/browser/hooks";
import type { Frame } from "@/model/camera/frame";
import type { Drag, Pose } from "@/model/camera/pose";
import { dragged, glided } from "@/model/camera/pose";
import type { Box, Point } from "@/model/geometry";
import { ahead, ORIGIN } from "@/model/geometry";

// A glide that the player didn't ask for is slow enough to follow, and one that they did is brisk.
const GLIDE_MS = 600;
const STEP_MS = 220;
// The picture is redrawn once the camera has been still for this long, and not at every event.
const SETTLING_MS = 140;
// A fling travels as far as it would in this long at its first speed.
const COASTING_MS = 260;

export class Camera {
  /** Where it is now. */
  pose: Pose = { ...ORIGIN, scale: 40 };
  /** Where it last stood still, or is gliding to. Whatever is slow to draw is drawn for this. */
  rest = this.pose;
  /** Where it is, or is gliding to. Unlike `rest`, it never lags behind a drag or a zoom. */
  destination = this.pose;
  /** Whether a finger or the mouse is down on the table. */
  held = false;
  /** Whether a fling is still moving it. */
  coasting = false;
  /** Whether the player has moved it since it last showed the whole table. */
  steered = false;
  private animation = 0;
  private settling: ReturnType<typeof setTimeout> | undefined;

  /** @param bounds The part of the table that it stays over. */
  constructor(
    public frame: Frame,
    public bounds: Box,
    private readonly onMove: () => void,
  ) {}

  drag(drag: Drag) {
    this.stop();
    this.steerTo(dragged(this.pose, drag, this.frame, this.bounds));
  }

  /** Glides by so many pixels and zooms about the middle, as for a key or a button. */
  step(by: Point, zoom: number) {
    const from = { x: this.frame.width / 2, y: this.frame.height / 2 };
    const drag = { from, to: ahead(from, by, 1), zoom };
    this.steered = true;
    this.glideTo(dragged(this.destination, drag, this.frame, this.bounds), STEP_MS);
  }

  /** @param velocity In pixels a millisecond. */
  fling(velocity: Point) {
    if (prefersStillness()) return;
    const start = this.pose;
    // A quartic ease-out starts at four times its mean speed, so this starts at the finger's own.
    this.animate(4 * COASTING_MS, (done) => {
      const to = ahead(ORIGIN, velocity, COASTING_MS * (1 - (1 - done) ** 4));
      this.coasting = done < 1;
      this.steerTo(dragged(start, { from: ORIGIN, to, zoom: 1 }, this.frame, this.bounds));
    });
  }

  glideTo(target: Pose, milliseconds = GLIDE_MS) {
    const start = this.pose;
    this.animate(prefersStillness() ? 0 : milliseconds, (done) => {
      this.pose = glided(start, target, done);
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

  private steerTo(pose: Pose) {
    this.pose = this.destination = pose;
    this.steered = true;
    this.settleSoon();
    this.onMove();
  }

  private settleSoon() {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.rest = this.pose;
      this.onMove();
    }, SETTLING_MS);
  }

  /** Calls `draw` on every frame, with `done` going from 0 to 1. */
  private animate(milliseconds: number, draw: (done: number) => void) {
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
