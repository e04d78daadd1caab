import type { Failure } from "../../../shared/errors.ts";
import type { LabReport } from "../../../shared/lab.ts";

const PATIENCE_MS = 8000;

/** Sends a result to a lab, once. Resolves with one line that says how it went. */
export async function sendToLab(url: string, report: LabReport): Promise<string> {
  try {
    const response = await fetch(url, {
      method: "POST",
      body: JSON.stringify(report),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { error, runs } = (await response.json()) as Partial<Failure> & { runs?: number };
    if (runs !== undefined) return "The result was sent to the lab.";
    return `The result was not sent. ${String(error?.message ?? "That is no lab's address.").slice(0, 200)}`;
  } catch {
    return `The result was not sent: no Crowsnest server answers at ${new URL(url).origin}.`;
  }
}
