/** The list of keys. `keys.js` and the hand answer them. */

import { Sheet } from "@/components/controls/sheet";
import type { View } from "@/model/view";
import { Switch } from "./menu";

const keysAt = ({
  aids,
  oracle,
  take_back,
}: View["allowed"]): Record<string, [string, string | false][]> => ({
  Play: [
    ["← →", "Go along your hand, or the choices"],
    ["F", "Go to the next domino that fits"],
    ["Enter", "Play it, or press the button"],
    ["Esc", "Put it back, or close a panel"],
    ["D", "Draw"],
    ["P", "Pass"],
    ["H", "Hurry the bots"],
    ["Z", take_back && "Undo: take back your last choice"],
  ],
  Arrange: [
    ["Shift ← →", "Move the domino"],
    ["T", "Turn it round"],
    ["S", "Sort"],
    ["L", aids && "Line up my train"],
  ],
  Open: [
    ["U", aids && "Unseen"],
    ["G", "Log"],
    ["O", oracle && "Oracle"],
    ["V", "The other view"],
    ["M", "Menu"],
    ["?", "This list"],
  ],
  "With the focus on the table": [
    ["← →", "Look around"],
    ["+ −", "Zoom"],
    ["0", "See it all"],
  ],
  "With a screen reader": [
    ["E", "Read the ends, and what fits"],
    ["W", "Read who holds how many"],
  ],
});

export const KeyList = ({ view, onClose }: { view: View; onClose: () => void }) => (
  <Sheet
    title="Keys"
    class="key-list"
    onClose={onClose}
    actions={
      <button class="button strong" onClick={onClose}>
        Back to the game
      </button>
    }
  >
    <div class="columns">
      {Object.entries(keysAt(view.allowed)).map(([heading, keys]) => (
        <section>
          <h3>{heading}</h3>
          <dl>
            {keys.map(
              ([key, does]) =>
                does && (
                  <>
                    <dt>
                      {key.split(" ").map((name) => (
                        <kbd>{name}</kbd>
                      ))}
                    </dt>
                    <dd>{does}</dd>
                  </>
                ),
            )}
          </dl>
        </section>
      ))}
    </div>
    <Switch name="letterKeys">Use the letter keys</Switch>
  </Sheet>
);
