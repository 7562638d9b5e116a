/** Asks for the best chains that a hand can lay. */

import { call } from "./client";
import type { ChainsRequest } from "./types";

export const findChains = (body: ChainsRequest) => call("POST /page/chains", { body });
