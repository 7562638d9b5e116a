/** Links that bring a player, or one seat, to another device. Each holds a secret after its #. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "@/api/client";
import { takeOfferedSeat } from "@/api/friends";
import { useRequest } from "@/browser/hooks";
import { Link } from "@/browser/navigation";
import { Drawer, Page, Problem } from "@/components/controls/page";
import { ShareLink } from "@/components/sharing/share-link";

export function PersonalLink() {
  const [key, setKey] = useState("");
  const { run, error } = useRequest();
  const show = () => call("POST /page/me/key").then((made) => setKey(made.key));
  const forget = () => call("DELETE /page/me").then(() => location.replace("/"));
  return (
    <Page title="Use another device">
      <div class="set-up">
        <section class="card">
          <h2>Your personal link</h2>
          <p>
            It brings your games, seats, rules and settings to another phone, tablet or browser.
            There is no account and no password.
          </p>
          <p class="note">
            <strong>Keep it to yourself.</strong> Whoever opens it can see your dominoes and play as
            you.
          </p>
          {key ? (
            <ShareLink path={`/me#${key}`} label="Your personal link">
              <p>
                Point the other device's camera at the square, or send yourself the link and keep
                it.
              </p>
            </ShareLink>
          ) : (
            <button class="button gold huge" onClick={() => run(show)}>
              Show my link
            </button>
          )}
        </section>
        <Drawer title="Borrowed this device?" hint="Take your games off it">
          <p class="note">
            Keep your link first. Without it, or another device that has opened it, your games can't
            be found again.
          </p>
          <button class="button" onClick={() => run(forget)}>
            Forget me on this device
          </button>
        </Drawer>
        <Problem text={error} />
      </div>
    </Page>
  );
}

export const Welcome = ({ secret }: { secret: string }) => (
  <Confirm
    title="Welcome back"
    action="Yes, it's mine"
    to="/"
    onConfirm={() => call("PUT /page/me", { body: { key: secret } })}
  >
    <h2>Is this your own personal link?</h2>
    <p>
      It brings your games and settings to this device. Any games that are here already will stay.
    </p>
    <p class="note">If it is somebody else's, go back: they would be able to see your dominoes.</p>
  </Confirm>
);

export const OfferedSeat = ({ id, secret }: { id: string; secret: string }) => (
  <Confirm
    title="Your seat"
    action="Play on this device"
    to={`/t/${id}`}
    onConfirm={() => takeOfferedSeat(id, secret)}
  >
    <h2>Move your seat here?</h2>
    <p>Your dominoes and your score come with it, and leave the device that had them.</p>
  </Confirm>
);

function Confirm({
  title,
  action,
  to,
  onConfirm,
  children,
}: {
  title: string;
  action: string;
  to: string;
  onConfirm: () => Promise<unknown>;
  children: ComponentChildren;
}) {
  const { run, error } = useRequest();
  // Replacing the address keeps the secret out of the Back button's list.
  const confirm = () => onConfirm().then(() => location.replace(to));
  return (
    <Page title={title}>
      <div class="set-up">
        <section class="card">
          {children}
          <Problem text={error} />
          {error && (
            <Link class="button" to={to}>
              Go on without it
            </Link>
          )}
          <button class="button gold huge" onClick={() => run(confirm)}>
            {action}
          </button>
        </section>
      </div>
    </Page>
  );
}
