/** Names a family's rules, keeps them for another day, and makes a link to them. */

import { useEffect, useState } from "preact/hooks";
import type { NamedRules, RuleBook } from "@/api/rules";
import { keepRules } from "@/api/rules";
import type { Options } from "@/api/types";
import { useCopying } from "@/browser/copying";
import { useRequest } from "@/browser/hooks";
import { typed } from "@/components/controls/choice";
import { Drawer, Problem } from "@/components/controls/page";
import { departures } from "@/model/rules/options";
import { linkTo } from "./rules-link";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

const tidy = (name: string) => name.trim().replace(/\s+/g, " ");

const named = (kept: NamedRules[], name: string): NamedRules | undefined =>
  kept.find((rules) => rules.name.toLowerCase() === tidy(name).toLowerCase());

export function KeepOrSend({
  ruleBook,
  kept,
  chosen,
  options,
  onKept,
}: {
  ruleBook: RuleBook;
  kept: NamedRules[];
  chosen: NamedRules | null;
  options: Options;
  onKept: (kept: NamedRules[], chosen: NamedRules | null) => void;
}) {
  const [name, setName] = useState(chosen?.name ?? "");
  useEffect(() => setName(chosen?.name ?? ""), [chosen]);
  const { run, error } = useRequest();
  const namesake = named(kept, name);
  const isKept = namesake && !departures(options, namesake.options).length;

  const keep = () =>
    run(async () => {
      const all = await keepRules({ name, options });
      onKept(all, named(all, name) ?? null);
    });

  /** Enter would otherwise start the game. */
  function keepOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    keep();
  }

  return (
    <Drawer title="Keep or send these rules" hint="For another day, or another family">
      <label class="field">
        <span>A name for them</span>
        <input
          placeholder="Such as Sunday rules"
          maxLength={ruleBook.longest_name}
          autocomplete="off"
          value={name}
          onInput={(event: Event) => setName(typed(event))}
          onKeyDown={keepOnEnter}
        />
      </label>
      <button type="button" class="button strong" onClick={keep}>
        {namesake && !isKept ? "Replace the rules of that name" : "Keep these rules"}
      </button>
      <p class="note" role="status">
        {isKept
          ? "Kept. They are in the list at the top of this page."
          : `You can keep ${ruleBook.most_kept} sets of rules, with names of up to ${ruleBook.longest_name} letters.`}
      </p>
      <Problem text={error} />
      <LinkToSend link={linkTo({ name: tidy(name), options }, ruleBook)} />
    </Drawer>
  );
}

function LinkToSend({ link }: { link: string }) {
  const { field, copy, outcome } = useCopying(link);
  const reach = THIS_COMPUTER.includes(location.hostname)
    ? "This address is your own computer's. On another, it works only while the game is running there too."
    : "It opens these rules for anyone who can reach this game.";
  return (
    <>
      <label class="field question">
        <span>A link to them</span>
        <textarea ref={field} readOnly rows={3} value={link} />
      </label>
      <button type="button" class="button" onClick={copy}>
        Copy the link
      </button>
      <p class="note" role="status">
        {outcome || reach}
      </p>
    </>
  );
}
