import type { ClassList, NewRound } from "../../../shared/class-http.ts";
import type { LabReport, LabSetting } from "../../../shared/lab.ts";
import { MOST_REPORTS_AT_ONCE } from "../../../shared/lab-limits.ts";
import { UserError } from "../../base/errors.ts";
import { canonicalCode } from "../../classroom/live/classes.ts";
import { call, posting } from "../common/call.ts";

export interface ClassTarget {
  server: string;
  code: string;
  key: string | undefined;
}

const FEW_RETRIES = 4;

/** Throws if the results could not be sent there. */
export async function checkClass({ server, code, key }: ClassTarget): Promise<void> {
  const { classes, error } = await call<ClassList>(
    `${server}/api/classes`,
    { headers: posting({}, key).headers },
    0,
  );
  if (error) throw new UserError(error.message);
  if (!classes.some((each) => each.code === canonicalCode(code)))
    throw new UserError("There is no class with that code.");
}

/** Starts a lab round that holds these results, with no names. */
export async function sendToClass(
  { server, code, key }: ClassTarget,
  setting: LabSetting,
  reports: readonly LabReport[],
): Promise<void> {
  const post = async (path: string, body: object): Promise<NewRound> => {
    const answer = await call<NewRound>(
      `${server}/api/classes/${encodeURIComponent(code)}${path}`,
      posting(body, key),
      FEW_RETRIES,
    );
    if (answer.error) throw new UserError(answer.error.message);
    return answer;
  };
  const { round } = await post("/rounds/marked", setting);
  for (let from = 0; from < reports.length; from += MOST_REPORTS_AT_ONCE)
    await post("/lab/marked", { round, from, reports: reports.slice(from, from + MOST_REPORTS_AT_ONCE) });
}
