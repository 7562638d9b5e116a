import * as text from "#text/rule-editor";
import type { Options } from "@/api/types";
import { Choice, plainly } from "@/components/controls/choice";
import { wholeOrder } from "@/model/rules/stations";

const SHORT_GAMES = [1, 3, 5];

export function Length({
  options,
  onChange,
}: {
  options: Options;
  onChange: (change: Partial<Options>) => void;
}) {
  const { rounds } = options;
  const all = wholeOrder(options).length;
  const short = new Set(SHORT_GAMES.filter((count) => count < all));
  if (rounds !== "all") short.add(rounds);
  const lengths = plainly([...short].sort((a, b) => a - b));
  return (
    <Choice<Options["rounds"]>
      legend={text.howManyRounds()}
      options={[...lengths, ["all", text.allRounds({ count: all })]]}
      value={rounds}
      onChange={(count) => onChange({ rounds: count })}
    />
  );
}
