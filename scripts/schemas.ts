import { readdirSync } from "node:fs";
import * as z from "zod/mini";
import { GAME_SCHEMAS } from "../shared/game.ts";

export const SCHEMA_FILE = new URL("../docs/protocol.schema.json", import.meta.url);

/** Every schema that `shared/` exports, as one JSON Schema document. */
export async function protocolSchema() {
  const folder = new URL("../shared/", import.meta.url);
  const registry = z.registry();
  for (const file of readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .sort()) {
    const exported = Object.entries(await import(new URL(file, folder).href)).sort(([a], [b]) =>
      a < b ? -1 : 1,
    );
    for (const [id, value] of exported) if (value instanceof z.ZodMiniType) registry.add(value, { id });
  }
  for (const { title, status, named } of GAME_SCHEMAS) {
    for (const [id, value] of Object.entries({ [`${title}Status`]: status, ...named }))
      registry.add(value, { id });
  }
  // As input, so that objects are left open: either side ignores fields that it does not know.
  const { schemas } = z.toJSONSchema(registry, { io: "input", uri: (id) => `#/$defs/${id}` });
  const $defs = Object.fromEntries(
    Object.entries(schemas).map(([id, { $schema, $id, ...schema }]) => [id, schema]),
  );
  const document = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "Crowsnest protocol, version 1",
    $defs,
  };
  const withoutSafeIntegerBounds = (_key, value) =>
    Math.abs(value) === Number.MAX_SAFE_INTEGER ? undefined : value;
  return `${JSON.stringify(document, withoutSafeIntegerBounds, 2)}\n`;
}
