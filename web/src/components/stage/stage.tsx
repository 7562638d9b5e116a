/** The players and the trains: all that someone with no hand would see. */

import { useWindowSize } from "@/browser/hooks";
import { useFlights } from "@/components/board/flight";
import { Lanes } from "@/components/board/lanes";
import { OutOfPlay } from "@/components/board/out-of-play";
import { Seats } from "@/components/board/seats";
import { useSounds } from "@/components/board/table-sounds";
import { TableView } from "@/components/table-view/table-view";
import { isSmall, shapeOf } from "@/model/table/shape";
import type { Turn } from "@/model/turn/turn";
import { IDLE } from "@/model/turn/turn";
import type { View } from "@/model/view";

type Props = {
  view: View;
  /** The view with a move tried on it or pointed out, which only the trains show. */
  pictured?: View;
  turn?: Turn;
  /** Whether to show Lane View, and not Table View. */
  lanes: boolean;
};

export function Stage({ view, pictured = view, turn = IDLE, lanes }: Props) {
  const shape = shapeOf(useWindowSize());
  useFlights(view);
  useSounds(view);
  const Trains = lanes ? Lanes : TableView;
  return (
    <>
      {!lanes && (
        <Seats view={view} turn={turn} withEnds={isSmall(shape)} lit={pictured.spotlight} />
      )}
      {view.options.word_dominoes && <OutOfPlay view={view} lanes={lanes} />}
      <Trains
        view={pictured}
        turn={pictured.ghost ? { ...turn, offers: [] } : turn}
        shape={shape}
      />
    </>
  );
}
