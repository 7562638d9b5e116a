import { useLayoutEffect, useRef } from "preact/hooks";
import { useRequest } from "@/browser/hooks";

/** Saves a sheet's change and then closes it. A late reply never closes the sheet that came next. */
export function useSaving(onClose: () => void, answers?: unknown) {
  const { run, ...state } = useRequest(answers);
  const open = useRef(true);
  useLayoutEffect(
    () => () => {
      open.current = false;
    },
    [],
  );
  const save = (work: () => Promise<unknown>) =>
    run(() => work().then(() => open.current && onClose()));
  return { ...state, save };
}
