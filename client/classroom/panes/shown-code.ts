import type { ClassView } from "../../../shared/classroom.ts";
import type { Code } from "../../../shared/lesson.ts";

/** The lesson's code, unless it would hide something that the host has done off the script. */
export function shownCode({ lesson, round, ballot, result }: ClassView): Code | undefined {
  const code = lesson?.code;
  // A question of the host's own may well be about the code.
  if (!code || !lesson.offScript || !round || (ballot ?? result)?.question?.ask === "choice") return code;
  if (round.mode !== "demo" || round.program) return undefined;
  return code.beside || round.endedAt !== null ? code : undefined;
}
