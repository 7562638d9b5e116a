/** A photo, with an outline around each domino. The list beside it does the same by keyboard. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as text from "#text/photo";
import { classes, useSize } from "@/browser/hooks";
import { type Picture, paint } from "@/browser/pictures";
import type { Point } from "@/model/geometry";
import { badgesOn } from "@/model/photo/badges";
import type { Verdict } from "@/model/photo/findings";
import { outlineOf, spotAt } from "@/model/photo/outlines";
import type { Photo } from "./use-album";

export function PlainPhoto({
  picture,
  children,
}: {
  picture: Picture;
  children?: ComponentChildren;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = picture;
  useEffect(() => void paint(canvas.current, picture), [picture.jpeg]);
  return (
    <div class="photo" style={{ "--shape": width / height }}>
      <canvas ref={canvas} width={width} height={height} role="img" aria-label={text.yourPhoto()} />
      {children}
    </div>
  );
}

export function MarkedPhoto({
  photo,
  verdicts,
  onOpen,
  onMissed,
}: {
  photo: Photo;
  verdicts: Verdict[];
  onOpen: (verdict: Verdict) => void;
  /** For a tap where there is no outline. */
  onMissed: (corners: Point[]) => void;
}) {
  const [ref, shown] = useSize();
  const pixel = photo.width / (shown.width || photo.width);
  const marks = verdicts.flatMap((verdict) =>
    verdict.place?.photo === photo.id
      ? { verdict, outline: outlineOf(verdict.place.corners, photo) }
      : [],
  );

  function tap({ target, clientX, clientY }: MouseEvent) {
    const id = (target as Element).closest("[data-finding]")?.getAttribute("data-finding");
    const tapped = verdicts.find((verdict) => `${verdict.id}` === id);
    if (tapped) return onOpen(tapped);
    const { left, top, width, height } = (ref.current as HTMLElement).getBoundingClientRect();
    const at = { x: (clientX - left) / width, y: (clientY - top) / height };
    const outlines = marks.map(({ outline }) => outline);
    onMissed(spotAt(at, photo, outlines));
  }

  return (
    <PlainPhoto picture={photo}>
      <div ref={ref} class="outlines" aria-hidden="true" onClick={tap}>
        <svg viewBox={`0 0 ${photo.width} ${photo.height}`} aria-hidden="true">
          {marks.map(({ verdict, outline }) => {
            const points = outline.corners.map(({ x, y }) => `${x},${y}`).join(" ");
            return (
              <g {...attributesOf(verdict)}>
                <polygon class="halo" points={points} />
                <polygon points={points} />
              </g>
            );
          })}
          {/* The badges come last, or a neighbor's outline would cross them. */}
          {badgesOn(photo, marks, pixel).map(({ verdict, at, radius, sign, isFlag }) => (
            <g {...attributesOf(verdict)}>
              <g
                class={classes({ flag: isFlag })}
                transform={`translate(${at.x} ${at.y}) scale(${radius / 10})`}
              >
                <circle r="10" />
                <text y="4.7">{sign}</text>
              </g>
            </g>
          ))}
        </svg>
      </div>
    </PlainPhoto>
  );
}

const attributesOf = ({ id, trouble, out }: Verdict) => ({
  class: classes({ unsure: trouble, out }),
  "data-finding": id,
});
