/** Chooses which games the history's figures, list and chart take in. */

import * as text from "#text/history";
import type { HistoryEntry } from "@/api/types";
import { Choice, Dropdown, type Labeled } from "@/components/controls/choice";
import { labelsAmong, opponentsOf, rulesOf } from "@/model/history/games";
import { useHistoryState } from "@/screens/review/parts/history-state";

/** It starts with the games played without help, unless there are none. */
export function useFilter(games: HistoryEntry[]) {
  const allAssisted = games.every(({ assisted }) => assisted);
  const [help, setHelp] = useHistoryState("help", allAssisted ? "assisted" : "own");
  const [rules, setRules] = useHistoryState("rules", "");
  const [opponents, setOpponents] = useHistoryState("opponents", "");
  return { assisted: help === "assisted", help, rules, opponents, setHelp, setRules, setOpponents };
}

type Props = { games: HistoryEntry[]; filter: ReturnType<typeof useFilter> };

export function Filters({ games, filter }: Props) {
  const assisted = games.filter((game) => game.assisted).length;
  const options = (any: string, labelOf: (game: HistoryEntry) => string): Labeled<string>[] => [
    ["", any],
    ...labelsAmong(games, labelOf).map((label): Labeled<string> => [label, label]),
  ];
  return (
    <>
      <Choice
        legend={text.gamesPlayed()}
        options={[
          ["own", text.onYourOwn({ count: games.length - assisted })],
          ["assisted", text.assisted({ count: assisted })],
        ]}
        value={filter.help}
        onChange={filter.setHelp}
      />
      {filter.assisted && <p class="note">{text.assistedHint()}</p>}
      <Dropdown
        label={text.rules()}
        options={options(text.anyRules(), rulesOf)}
        value={filter.rules}
        onChange={filter.setRules}
      />
      <Dropdown
        label={text.against()}
        options={options(text.anyone(), opponentsOf)}
        value={filter.opponents}
        onChange={filter.setOpponents}
      />
    </>
  );
}
