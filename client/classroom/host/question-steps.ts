import { useAction } from "../../components/action.ts";
import type { ClassSession } from "../class-session.ts";

/** Longer than a double tap, and than the class's news takes to follow the answer to a request. */
const SETTLE_MS = 500;

/** The host's requests about questions, one at a time. */
export interface Steps {
  busy: boolean;
  error: Error | null;
  clear(): void;
  /** False if it was refused, or came on the heels of the last. */
  take(method: "POST" | "DELETE", path: string, body?: object): Promise<boolean>;
}

/** Each step changes what the controls do, so the next is taken only after a pause. */
export function useSteps(session: ClassSession): Steps {
  const { busy, error, run, clear } = useAction();
  const take: Steps["take"] = (method, path, body) =>
    new Promise((resolve) => {
      const work = async (): Promise<void> => {
        await session.call(method, path, body);
        resolve(true);
        await new Promise((settled) => setTimeout(settled, SETTLE_MS));
      };
      void run(work).then(() => resolve(false));
    });
  return { busy, error, clear, take };
}
