import { expect, test } from "vitest";
import { POLL_MS, type Polled, poll, RETRY_MS } from "./polling";

const refusal = (status: number) => Object.assign(new Error(`${status}`), { status });

/** Each report and wait, when the server gives these answers. It is stopped after `most` of them. */
async function run(answers: (string | Error)[], most = Infinity) {
  const events: (Polled<string> | number)[] = [];
  const note = (event: Polled<string> | number) => events.push(event) >= most && stop();
  async function request() {
    const answer = answers.shift() ?? "one too many";
    if (answer instanceof Error) throw answer;
    return answer;
  }
  const stop = poll(
    request,
    (reply) => reply !== "partial",
    note,
    async (delay) => note(delay),
  );
  if (!most) stop();
  await new Promise((resume) => setTimeout(resume));
  return events;
}

test.each([0, 429, 503])(
  "it asks until the reply is final, and outlasts a failure with status %d",
  async (status) => {
    expect(await run(["partial", refusal(status), "final"])).toEqual([
      { reply: "partial" },
      POLL_MS,
      { reply: "partial", error: `${status}` },
      RETRY_MS,
      { reply: "final" },
    ]);
  },
);

test("it gives up at a refusal that would only come again", async () => {
  expect(await run([refusal(404)])).toEqual([{ error: "404" }]);
});

test("once stopped, it neither reports a late reply nor asks again", async () => {
  expect(await run(["final"], 0)).toEqual([]);
  const answers = ["partial", "final"];
  await run(answers, 2);
  expect(answers).toEqual(["final"]);
});
