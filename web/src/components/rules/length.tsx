import type { Options } from "@/api/types";
import { Choice } from "@/components/controls/choice";

const SHORT_GAMES = [1, 3, 5];

export function Length({
  options: { rounds, set },
  onChange,
}: {
  options: Options;
  onChange: (change: Partial<Options>) => void;
}) {
  const short = new Set(rounds === "all" ? SHORT_GAMES : [...SHORT_GAMES, rounds]);
  const lengths = [...short].sort((a, b) => a - b).map((count) => [count, count]);
  return (
    <section class="card">
      <Choice
        legend="How many rounds?"
        options={[...lengths, ["all", `All ${set + 1}`]]}
        value={rounds}
        onChange={(count: Options["rounds"]) => onChange({ rounds: count })}
      />
    </section>
  );
}
