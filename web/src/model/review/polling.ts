/** Asks the server again and again, for something that it works out in the background. */

export type Polled<Reply> = { reply?: Reply; error?: string };

export const POLL_MS = 600;
export const RETRY_MS = 4000;
const TOO_MANY_REQUESTS = 429;

/** No answer, a busy server and a server's fault may pass. Any other refusal would come again. */
const mayPass = (failure: Error) =>
  !("status" in failure) || !failure.status || Number(failure.status) >= TOO_MANY_REQUESTS;

/**
 * Reports each reply until one is final, and each failure along with the last reply.
 * @param wait Resolves after so many milliseconds.
 * @returns A function that stops it.
 */
export function poll<Reply>(
  request: () => Promise<Reply>,
  isFinal: (reply: Reply) => boolean,
  report: (state: Polled<Reply>) => void,
  wait: (milliseconds: number) => Promise<unknown>,
) {
  let stopped = false;
  async function ask(last?: Reply) {
    const { delay, ...state } = await request().then(
      (reply) => ({ reply, delay: isFinal(reply) ? 0 : POLL_MS }),
      (failure: Error) => ({
        reply: last,
        error: failure.message,
        delay: mayPass(failure) ? RETRY_MS : 0,
      }),
    );
    if (stopped) return;
    report(state);
    if (!delay) return;
    await wait(delay);
    if (!stopped) ask(state.reply);
  }
  ask();
  return () => {
    stopped = true;
  };
}
