/** A score pad's screen. Only its keeper can change it, and anyone with its link can follow it. */

import { useState } from "preact/hooks";
import * as text from "#text/pad";
import type { Refusal } from "@/api/client";
import { BackLink, Link } from "@/browser/navigation";
import { useRootClass } from "@/browser/root-class";
import { Problem } from "@/components/controls/page";
import { ShareSheet } from "@/screens/companion/sheets/pad-sheets";
import { Scores } from "./scores";
import { usePad } from "./use-pad";
import "./pad.css";
import "./print.css";

const NOT_FOUND = 404;
/** The server answers this, with a reason, when what it stored is damaged. */
const SERVER_ERROR = 500;

const whyStale = ({ status, message }: Refusal) =>
  status === SERVER_ERROR ? message : text.unreachable();

export function PadScreen({ id }: { id: string }) {
  const { pad: lastSeen, refusal, onChanged } = usePad(id);
  const gone = refusal?.status === NOT_FOUND;
  const pad = gone ? null : lastSeen;
  const [sharing, setSharing] = useState(false);
  useRootClass("on-pad");
  return (
    <div class="companion pad">
      <main class="page">
        <header>
          <BackLink otherwise={pad?.yours ? "/pad" : "/"} />
          <h1>{text.title()}</h1>
          {pad && (
            <button type="button" class="button" onClick={() => setSharing(true)}>
              {text.share()}
            </button>
          )}
        </header>
        {pad ? <Scores pad={pad} onChanged={onChanged} /> : <Problem text={refusal?.message} />}
        {pad && sharing && <ShareSheet pad={pad} onClose={() => setSharing(false)} />}
        {gone && (
          <Link class="button gold huge" to="/pad">
            {text.startAnother()}
          </Link>
        )}
        <p class="out-of-touch" role="status">
          {pad && refusal ? whyStale(refusal) : ""}
        </p>
      </main>
    </div>
  );
}
