import { call } from "./client";

/** The server's version, and how far its Oracle's warm-up has got. */
export const readHealth = () => call("GET /healthz");
