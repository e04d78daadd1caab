import type { MapError, RefusalCode } from "../../shared/errors.ts";
import type { LessonMistake } from "../../shared/lesson.ts";

const STATUS: Record<RefusalCode, number> = {
  bad_message: 400,
  forbidden: 403,
  not_found: 404,
  not_playing: 409,
  stale: 409,
  id_reused: 409,
  frozen: 409,
  number_taken: 409,
  name_taken: 409,
  limit: 429,
  rate_limited: 429,
  unavailable: 503,
};

/** A "no" whose message is fit for the sender to read. Any other exception stays in the server's log. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly status: number;

  constructor(code: RefusalCode, message: string, status: number = STATUS[code]) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

/** A map that cannot be played. `details` are further fields of the answer. */
export class BadMap extends Error {
  readonly error: MapError;
  readonly details: object;

  constructor(error: MapError, details: object = {}) {
    super(error.message);
    this.error = error;
    this.details = details;
  }
}

/** A lesson that cannot be given. */
export class BadLesson extends Error {
  readonly mistakes: [LessonMistake, ...LessonMistake[]];

  constructor(mistakes: [LessonMistake, ...LessonMistake[]]) {
    super(mistakes[0].message);
    this.mistakes = mistakes;
  }
}

/** A fault that whoever ran the command can mend. It is shown as one line, with no stack trace. */
export class UserError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}
