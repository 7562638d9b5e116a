/** Each preset's own names for the pieces, as they are written within a sentence. */

const CLASSIC = { station: "station", locomotive: "locomotive", boneyard: "boneyard" };
const DELUXE = { station: "engine", locomotive: "marker", boneyard: "Bone Pile" };

/** @param {unknown} preset */
export const termsOf = (preset) => (preset === "deluxe" ? DELUXE : CLASSIC);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
