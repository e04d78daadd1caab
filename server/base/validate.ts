import { en } from "zod/locales";
import * as z from "zod/mini";
import { Refusal } from "./errors.ts";

z.config(en());

/** The value as its schema reads it, or a refusal that names the first field at fault. */
export function validate<Schema extends z.ZodMiniType>(schema: Schema, value: unknown): z.infer<Schema> {
  const { data, error } = z.safeParse(schema, value);
  if (!error) return data;
  const [issue] = error.issues;
  const field = issue?.path.join(".") || "body";
  const cause =
    field === "map" ? "expected exactly one of {name}, {text}, {base64} and {random}" : issue?.message;
  throw new Refusal("bad_message", `${field}: ${cause}`);
}
