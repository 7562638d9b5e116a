/** Declares every route and frame, from the OpenAPI document that `scripts/page_schema.py` prints. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import openapiTS, { astToString } from "openapi-typescript";

const GENERATED = join(import.meta.dirname, "..", "generated");
// Each model becomes a type of its own name.
const NAMES = { rootTypes: true, rootTypesNoSchemaPrefix: true, rootTypesKeepCasing: true };

const schema = JSON.parse(readFileSync(process.argv[2], "utf8"));
mkdirSync(GENERATED, { recursive: true });
writeFileSync(join(GENERATED, "server.d.ts"), astToString(await openapiTS(schema, NAMES)));
