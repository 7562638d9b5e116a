/** Hands as short strings, for the tests. */

import type { Place } from "@/model/hand/places";
import { faceOf, placesFor, showing } from "@/model/hand/places";

/** The places of a hand that lies like this: "5-5 1-6 skip". */
export const dealt = (faces: string): Place[] =>
  placesFor(faces.split(" ")).map((place) => ({ ...place, gone: false }));

/** The hand as it lies, with "_" for a gap. */
export const picture = (places: Place[]): string =>
  showing(places)
    .map((place) => (place.gone ? "_" : faceOf(place)))
    .join(" ");
