/** Each preset's own names for the pieces, as they are written within a sentence. */

const CLASSIC = { station: "station", locomotive: "locomotive", boneyard: "boneyard" };
const DELUXE = { station: "engine", locomotive: "marker", boneyard: "Bone Pile" };

export const termsOf = (preset: unknown) => (preset === "deluxe" ? DELUXE : CLASSIC);

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
