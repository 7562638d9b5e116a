import type { Unseen } from "@/api/types";
import { word } from "@/text/server";

/** What the other players' draws and passes prove that they lack. */
export const Proofs = ({ proofs, proof_wordings }: Pick<Unseen, "proofs" | "proof_wordings">) => (
  <ul>
    {proofs.map((english, index) => (
      <li key={english}>{word(proof_wordings[index], english)}</li>
    ))}
  </ul>
);
