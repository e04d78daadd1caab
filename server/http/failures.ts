import type { ErrorRequestHandler } from "express";
import type { Failure } from "../../shared/errors.ts";
import { BadLesson, BadMap, Refusal } from "../base/errors.ts";
import { type Services, toRefusal } from "../log/services.ts";

const MOST_MISTAKES = 50;

/** Express and its body parser mark the client's faults with a status. */
function readClientFault(error: unknown, { limits }: Services): Refusal | null {
  if (error instanceof Refusal || !(error instanceof Error) || !("status" in error)) return null;
  if (error.status === 413) {
    return new Refusal(
      "limit",
      `A request body is limited to ${limits.maxBodyBytes} bytes (--max-body-bytes).`,
      413,
    );
  }
  if (error instanceof SyntaxError) return new Refusal("bad_message", "The body is not a JSON object.");
  return Number(error.status) < 500
    ? new Refusal("bad_message", "The request's path or body cannot be read.")
    : null;
}

export function answerFailures(services: Services): ErrorRequestHandler {
  return (error: unknown, _request, response, _next) => {
    if (error instanceof BadMap) {
      response.status(422).json({ ...error.details, error: error.error } satisfies Failure);
      return;
    }
    if (error instanceof BadLesson) {
      const { mistakes } = error;
      const failure: Failure = { error: { code: "bad_lesson", ...mistakes[0] } };
      response.status(422).json({ ...failure, mistakes: mistakes.slice(0, MOST_MISTAKES) });
      return;
    }
    const { code, message, status } = readClientFault(error, services) ?? toRefusal(error, services);
    if (response.headersSent) response.destroy();
    else {
      if (code === "rate_limited" || code === "unavailable") response.set("Retry-After", "1");
      response.status(status).json({ error: { code, message } } satisfies Failure);
    }
  };
}
