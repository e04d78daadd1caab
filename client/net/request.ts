import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../shared/base/words.ts";
import { ApiError } from "./api.ts";

/** Changes that come faster than this make one request. */
const SETTLE_MS = 100;
const RETRY_MS = 2000;

export interface Requested<Value> {
  /** The latest to arrive, which may be to an earlier question. */
  value: Value | null;
  /** Whether `value` answers the current question. */
  fresh: boolean;
  error: string | null;
}

/** Asks the server whenever `question` changes, and again if it was busy or away. Null asks nothing. */
export function useRequest<Value>(question: string | null, ask: () => Promise<Value>): Requested<Value> {
  const [last, setLast] = useState<{ question: string; value: Value | null; error: string | null } | null>(
    null,
  );
  useEffect(() => {
    if (question === null) return;
    let wanted = true;
    const attempt = async (): Promise<void> => {
      try {
        const value = await ask();
        if (wanted) setLast({ question, value, error: null });
      } catch (error) {
        if (!wanted) return;
        setLast({ question, value: null, error: messageOf(error) });
        const passing =
          error instanceof ApiError && ["unavailable", "rate_limited"].includes(error.error.code);
        if (passing) timer = setTimeout(attempt, RETRY_MS);
      }
    };
    let timer = setTimeout(attempt, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  const fresh = last?.question === question;
  return { value: last?.value ?? null, fresh, error: (fresh && last?.error) || null };
}
