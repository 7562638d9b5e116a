/** Each route's address, body and reply, so that `tsc` refuses a request that the server would. */

import type { paths } from "#server";

type Method = "get" | "post" | "put" | "delete";

/** By a name such as "GET /page/pads/{pad_id}". */
type Operations = {
  [Each in {
    [Path in keyof paths]: {
      [Verb in Method]: paths[Path][Verb] extends { responses: unknown }
        ? { route: `${Uppercase<Verb>} ${Path}`; operation: paths[Path][Verb] }
        : never;
    }[Method];
  }[keyof paths] as Each["route"]]: Each["operation"];
};

export type Route = keyof Operations;

type PathOf<Operation> = Operation extends { parameters: { path: infer Path } } ? Path : unknown;

type QueryOf<Operation> = Operation extends { parameters: { query?: infer Query } }
  ? { query?: Query }
  : unknown;

type BodyOf<Operation> = Operation extends { requestBody: { content: infer Content } }
  ? { body: Content extends { "application/json": infer Json } ? Json : Blob }
  : Operation extends { requestBody?: { content: { "application/json": infer Json } } }
    ? { body?: Json }
    : unknown;

/** The values for the placeholders in a route's address, with its `query` and its `body`. */
export type Request<Name extends Route> = PathOf<Operations[Name]> &
  QueryOf<Operations[Name]> &
  BodyOf<Operations[Name]>;

/** A route that needs no values may be called with none. */
export type Arguments<Name extends Route> =
  Record<never, never> extends Request<Name> ? [request?: Request<Name>] : [request: Request<Name>];

export type Reply<Name extends Route> = Operations[Name] extends {
  responses: { 200: { content: infer Content } } | { 201: { content: infer Content } };
}
  ? Content[keyof Content]
  : never;
