import { useEffect } from "preact/hooks";
import { whenShown } from "./when-shown";

/** Keeps the screen on. Only a secure page may ask, and a device that is saving power may refuse. */
export function useStayAwake() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go of it whenever the page is hidden.
    const stopAsking = whenShown(() => {
      lock = navigator.wakeLock?.request("screen").catch(() => null);
    });
    return () => {
      stopAsking();
      lock?.then((held) => held?.release());
    };
  }, []);
}
