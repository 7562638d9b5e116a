import { useEffect, useState } from "preact/hooks";
import { readLink } from "@/api/links";
import type { Link } from "@/api/types";

/** The address by which other devices reach a path of this server, once the server has said. */
export function useSharedLink(path: string) {
  const [state, setState] = useState<{ link?: Link; error?: string }>({});
  useEffect(() => {
    readLink(location.origin, path).then(
      (link) => setState({ link }),
      ({ message }: Error) => setState({ error: message }),
    );
  }, [path]);
  return state;
}
