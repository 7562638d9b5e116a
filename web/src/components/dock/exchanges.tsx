/** What Trade and Derail took from you and gave you. It stays until you move again or tap OK. */

import * as text from "#text/dock";
import { useGameChoices } from "@/browser/game-choices";
import { DominoPicture } from "@/components/dominoes/domino";
import { type Exchange, exchangesOf } from "@/model/turn/exchanges";
import type { View } from "@/model/view";
import { dominoLabel } from "@/model/wording/names";
import { dominoValues } from "@/model/wording/values";
import { unbroken } from "./unbroken";

/** The exchanges that this player has yet to read in this round. */
export function useExchanges(view: View, readAlready = 0) {
  const {
    choices: { dismissed },
    choose,
  } = useGameChoices(view);
  const exchanges = exchangesOf(view, readAlready).filter(({ name }) => !dismissed.includes(name));
  return {
    exchanges,
    markRead: () => choose({ dismissed: [...dismissed, ...exchanges.map(({ name }) => name)] }),
  };
}

type Props = { view: View; exchanges: Exchange[]; onRead: () => void };

export function Exchanges({ view, exchanges, onRead }: Props) {
  const values = (domino: string, seat: number) => ({
    ...dominoValues(domino),
    name: view.players[seat],
  });
  return (
    <section class="tray" aria-label={text.exchanges()}>
      <div class="exchanges" role="status">
        {exchanges.map(({ word, lost, chosen, gained, to, from }) => (
          <div>
            <strong>{dominoLabel(word)}</strong>
            <p>
              <DominoPicture name={lost} />
              <span>{unbroken((chosen ? text.youGave : text.youLost)(values(lost, to)))}</span>
            </p>
            <p>
              <DominoPicture name={gained} />
              <span>{unbroken(text.youGot(values(gained, from)))}</span>
            </p>
          </div>
        ))}
      </div>
      <button type="button" class="button" onClick={onRead}>
        {text.ok()}
      </button>
    </section>
  );
}
