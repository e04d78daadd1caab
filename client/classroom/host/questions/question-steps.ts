import type { ClassView } from "../../../../shared/classroom.ts";
import { useAction } from "../../../components/action.ts";
import type { ClassSession } from "../../class-session.ts";

/** Another device may have taken a further step, so that the awaited news never comes. */
const NEWS_WITHIN_MS = 2000;

/** The host's requests about questions, one at a time. */
export interface Steps {
  busy: boolean;
  error: Error | null;
  clear(): void;
  /** Does nothing while an earlier one is under way. */
  take(method: "POST" | "DELETE", path: string, body?: object): Promise<void>;
}

function stageOf(view: ClassView | null): string {
  return JSON.stringify([view?.ballot?.id, view?.ballot?.closed, view?.result?.id]);
}

function heard(session: ClassSession, answer: ClassView): Promise<void> {
  let stop = (): void => {};
  return new Promise<void>((resolve) => {
    setTimeout(resolve, NEWS_WITHIN_MS);
    stop = session.view.subscribe((view) => stageOf(view) === stageOf(answer) && resolve());
  }).finally(() => stop());
}

/** A step lasts until the page shows it, or a second press would act on the page as it was. */
export function useSteps(session: ClassSession): Steps {
  const { busy, error, run, clear } = useAction();
  const take: Steps["take"] = (method, path, body) =>
    run(async () => heard(session, await session.call<ClassView>(method, path, body)));
  return { busy, error, clear, take };
}
