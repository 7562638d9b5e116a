/** A box for typing dominoes. The server reads them, so it takes the command line's forms. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as text from "#text/builder";
import { useRequest } from "@/browser/hooks";
import { typed } from "@/components/controls/choice";
import { Problem } from "@/components/controls/page";
import "./typed-dominoes.css";

type Props = {
  /** Asks the server for the hand with these words added to it. */
  read: (words: string) => Promise<{ hand: string[] }>;
  onRead: (hand: string[]) => void;
  /** It is told of whatever has been typed, until that is added. */
  onTyped?: (words: string) => void;
};

export function TypedDominoes({ read, onRead, onTyped }: Props) {
  const [words, setWords] = useState("");
  const { run, error } = useRequest();
  // The player may change something else, or go on typing, before the answer comes.
  const latest = useRef(onRead);
  latest.current = onRead;
  useLayoutEffect(() => {
    onTyped?.(words.trim());
    return () => onTyped?.("");
  }, [words]);

  async function add() {
    const { hand } = await read(words);
    latest.current(hand);
    setWords((now) => (now === words ? "" : now));
  }

  function submit(event: Event) {
    event.preventDefault();
    run(add);
  }

  return (
    <form class="typed-dominoes" onSubmit={submit}>
      <input
        aria-label={text.typeLabel()}
        placeholder={text.typeExample()}
        autocomplete="off"
        autocapitalize="off"
        value={words}
        onInput={(event) => setWords(typed(event))}
      />
      <button type="submit" class="button">
        {text.add()}
      </button>
      <Problem text={error} />
    </form>
  );
}
