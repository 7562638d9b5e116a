/** Names a family's rules, keeps them for another day, and makes a link to them. */

import { useEffect, useState } from "preact/hooks";
import * as text from "#text/set-up";
import type { NamedRules, RuleBook } from "@/api/rules";
import { keepRules } from "@/api/rules";
import type { KeptRules, Options } from "@/api/types";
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
  onKept: (kept: KeptRules[], chosen: NamedRules | null) => void;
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
    <Drawer title={text.keepOrSend()} hint={text.keepOrSendHint()}>
      <label class="field">
        <span>{text.rulesName()}</span>
        <input
          placeholder={text.rulesNameExample()}
          maxLength={ruleBook.longest_name}
          autocomplete="off"
          value={name}
          onInput={(event: Event) => setName(typed(event))}
          onKeyDown={keepOnEnter}
        />
      </label>
      <button type="button" class="button strong" onClick={keep}>
        {namesake && !isKept ? text.replace() : text.keep()}
      </button>
      <p class="note" role="status">
        {isKept
          ? text.kept()
          : text.keepLimits({ sets: ruleBook.most_kept, letters: ruleBook.longest_name })}
      </p>
      <Problem text={error} />
      <LinkToSend link={linkTo({ name: tidy(name), options }, ruleBook)} />
    </Drawer>
  );
}

function LinkToSend({ link }: { link: string }) {
  const { field, copy, outcome } = useCopying(link);
  const reach = THIS_COMPUTER.includes(location.hostname) ? text.localLink() : text.sharedLink();
  return (
    <>
      <label class="field question">
        <span>{text.link()}</span>
        <textarea ref={field} readOnly rows={3} value={link} />
      </label>
      <button type="button" class="button" onClick={copy}>
        {text.copyLink()}
      </button>
      <p class="note" role="status">
        {outcome || reach}
      </p>
    </>
  );
}
