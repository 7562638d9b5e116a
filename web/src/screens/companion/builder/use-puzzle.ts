import { useEffect, useState } from "preact/hooks";
import { findChains } from "@/api/chain";
import type { Refusal } from "@/api/client";
import type { Chains } from "@/api/types";
import { type Puzzle, puzzleAddress, requestFor } from "@/model/builder/puzzle";

type Solved = { answer: Chains | null; error: string };

/** Holds the builder's puzzle, keeps it in the address, and has it solved after each change. */
export function usePuzzle(first: Puzzle) {
  const [puzzle, setPuzzle] = useState(first);
  const [solved, setSolved] = useState<Solved>({ answer: null, error: "" });

  useEffect(() => {
    let wanted = true;
    keepInAddress(puzzle);
    findChains(requestFor(puzzle)).then(
      (answer) => wanted && setSolved({ answer, error: "" }),
      ({ message }: Refusal) => wanted && setSolved({ answer: null, error: message }),
    );
    return () => {
      wanted = false;
    };
  }, [puzzle]);

  const change = (part: Partial<Puzzle>) => setPuzzle((before) => ({ ...before, ...part }));
  return { puzzle, change, ...solved };
}

function keepInAddress(puzzle: Puzzle) {
  try {
    history.replaceState(history.state, "", puzzleAddress(puzzle));
  } catch {
    // Safari throws if the address changes too often in a short time.
  }
}
