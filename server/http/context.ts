import type { Request } from "express";
import * as z from "zod/mini";
import type { Caller } from "../access/access.ts";
import type { ServerAddresses } from "../access/addresses.ts";
import type { Gate } from "../access/gate.ts";
import type { AppParts } from "../access/parts.ts";
import { Refusal } from "../base/errors.ts";
import { validate } from "../base/validate.ts";

/** What the routes are given. */
export interface HttpContext {
  app: AppParts;
  gate: Gate;
  addresses: ServerAddresses;
}

export function bodyOf<Schema extends z.ZodMiniType>(request: Request, schema: Schema): z.infer<Schema> {
  return validate(schema, request.body ?? {});
}

const WholeNumber = z.string().check(z.regex(/^\d{1,15}$/, "expected a whole number, 0 or more"));

export function numberInQuery(request: Request, name: string): number | undefined {
  const text = validate(z.object({ [name]: z.optional(WholeNumber) }), request.query)[name];
  return text === undefined ? undefined : Number(text);
}

export function instructorOf(request: Request, gate: Gate): Caller {
  const caller = gate.identify(request);
  if (caller.instructor) return caller;
  const where = gate.keyWasGiven ? "" : " It is in the link that the server printed when it started.";
  throw new Refusal("forbidden", `Only an instructor can do that: give the instructor key.${where}`);
}
