/** A hand's photos, one above another, and last the one that is on its way. */

import { useEffect, useRef } from "preact/hooks";
import * as text from "#text/photo";
import { classes } from "@/browser/hooks";
import { Problem } from "@/components/controls/page";
import { type Finding, unnamed, type Verdict } from "@/model/photo/findings";
import { MarkedPhoto, PlainPhoto } from "./marked-photo";
import type { Album, Arrival } from "./use-album";

export type PhotoActions = {
  /** @param round Whether to go on to the others that need checking. */
  onOpen: (finding: Finding, round?: boolean) => void;
  onPicked: (file: Blob) => void;
  onGiveUp: () => void;
  onRemovePhoto: (photo: number) => void;
};

export function Photos({
  album,
  verdicts,
  onOpen,
  onRemovePhoto,
  ...actions
}: PhotoActions & { album: Album; verdicts: Verdict[] }) {
  const { photos, findings, arrival } = album;
  return (
    <div class="photos">
      {photos.map((photo, index) => (
        <figure key={photo.id}>
          <MarkedPhoto
            photo={photo}
            verdicts={verdicts}
            onOpen={onOpen}
            onMissed={(corners) => onOpen(unnamed(findings, { photo: photo.id, corners }))}
          />
          {!findings.some(({ place }) => place?.photo === photo.id) && (
            <Problem text={text.noneFound()} />
          )}
          <button
            type="button"
            class="button quiet"
            disabled={arrival?.error === ""}
            onClick={() => onRemovePhoto(photo.id)}
          >
            {text.removePhoto({ number: index + 1, count: photos.length })}
          </button>
        </figure>
      ))}
      {arrival && <Arriving arrival={arrival} {...actions} />}
    </div>
  );
}

/** A photo that is being counted, or that couldn't be. */
function Arriving({
  arrival: { file, picture, error, mayRetry },
  onPicked,
  onGiveUp,
}: Pick<PhotoActions, "onPicked" | "onGiveUp"> & { arrival: Arrival }) {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => ref.current?.scrollIntoView({ block: "nearest" }), [picture, error]);
  return (
    <figure ref={ref} class={classes({ counting: !error })}>
      {picture && <PlainPhoto picture={picture} />}
      <Problem text={error} />
      {mayRetry && (
        <button type="button" class="button gold" onClick={() => onPicked(file)}>
          {text.tryAgain()}
        </button>
      )}
      {(picture || !error) && (
        <button type="button" class="button quiet" onClick={onGiveUp}>
          {text.giveUp()}
        </button>
      )}
    </figure>
  );
}
