/** What Trade and Derail took from you and gave you. It stays until you move again or tap OK. */

import * as text from "#text/dock";
import { DominoPicture } from "@/components/dominoes/domino";
import type { Exchange } from "@/model/turn/exchanges";
import type { View } from "@/model/view";
import { dominoLabel } from "@/model/wording/names";
import { dominoValues } from "@/model/wording/values";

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
              <span>{(chosen ? text.youGave : text.youLost)(values(lost, to))}</span>
            </p>
            <p>
              <DominoPicture name={gained} />
              <span>{text.youGot(values(gained, from))}</span>
            </p>
          </div>
        ))}
      </div>
      <button class="button" onClick={onRead}>
        {text.ok()}
      </button>
    </section>
  );
}
