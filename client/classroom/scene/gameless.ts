import type { ClassView } from "../../../shared/classroom.ts";
import type { Code } from "../../../shared/lesson.ts";
import { hidesRound } from "../../../shared/panes.ts";
import { shownCode } from "../panes/shown-code.ts";
import { type Asked, askedIn, hasDemo } from "../questions/asked.ts";

/** Code, a question or both, which take the place of the round on the screen. */
export interface Gameless {
  code?: Code;
  asked: Asked | null;
}

/** Null when the screen shows the round, or the lobby. */
export function gamelessIn(view: ClassView): Gameless | null {
  const code = shownCode(view);
  const asked = askedIn(view, null);
  const latest = view.ballot ?? view.result;
  const ask = hasDemo(view) ? latest?.question?.ask : asked?.ask;
  return hidesRound(hasDemo(view), code, ask) ? { code, asked } : null;
}
