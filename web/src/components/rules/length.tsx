import * as text from "#text/rule-editor";
import type { Options } from "@/api/types";
import { Choice, plainly } from "@/components/controls/choice";

const SHORT_GAMES = [1, 3, 5];

export function Length({
  options: { rounds, set },
  onChange,
}: {
  options: Options;
  onChange: (change: Partial<Options>) => void;
}) {
  const short = new Set(rounds === "all" ? SHORT_GAMES : [...SHORT_GAMES, rounds]);
  const lengths = plainly([...short].sort((a, b) => a - b));
  return (
    <section class="card">
      <Choice<Options["rounds"]>
        legend={text.howManyRounds()}
        options={[...lengths, ["all", text.allRounds({ count: set + 1 })]]}
        value={rounds}
        onChange={(count) => onChange({ rounds: count })}
      />
    </section>
  );
}
