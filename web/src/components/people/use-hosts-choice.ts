import { useRef, useState } from "preact/hooks";

/**
 * A setting of the table that the host can change. A choice shows at once, and choices are sent one
 * after another, so that quick taps all count. If the last is refused, the stored value shows again.
 */
export function useHostsChoice<Value>(stored: Value, store: (value: Value) => Promise<unknown>) {
  const [state, setState] = useState<{ pending?: Value; error: string }>({ error: "" });
  const queue = useRef(Promise.resolve());
  function choose(value: Value) {
    setState({ pending: value, error: "" });
    const settle = (error: string) => setState((now) => (now.pending === value ? { error } : now));
    queue.current = queue.current
      .then(() => store(value))
      .then(
        () => settle(""),
        ({ message }: Error) => settle(message),
      );
  }
  return { value: state.pending ?? stored, error: state.error, choose };
}
