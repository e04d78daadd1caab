import { plural } from "../../../shared/base/words.ts";
import type { RefusedVote } from "../class-session.ts";
import type { Asked } from "../questions/asked.ts";

// What a student is told of their own vote or answer.

export interface Told {
  tone: "" | "good" | "warn" | "bad";
  /** In bold, before the text. */
  lead?: string;
  text: string;
}

/** Where a student stands with the ballot on their screen. Choices are in words. */
export interface Standing {
  counted: string | null;
  /** It was counted before the question was asked again. */
  kept: boolean;
  /** A choice that the server has not confirmed. */
  sending: string | null;
  /** Why their last tap on this ballot was not counted. */
  refusal: RefusedVote | null;
  frozen: boolean;
}

/** While the ballot takes votes. `invalid` is the game's own wording for a choice that is not on offer. */
export function whileOpen(standing: Standing, prompt: string, invalid?: string): Told {
  const { counted, kept, sending, refusal, frozen } = standing;
  if (sending) return { tone: "", text: `Sending: ${sending}. It is not counted yet.` };
  // A freeze that is over, or answers that have opened again, no longer explain anything.
  if (refusal && refusal.code !== "stale" && (refusal.code !== "frozen" || frozen)) {
    const why = (refusal.code === "bad_message" && invalid) || refusal.message;
    const left = counted ? `Your earlier choice stands: ${counted}.` : "Nothing of yours is counted yet.";
    return { tone: "warn", text: `${why} ${left}` };
  }
  if (!counted) return { tone: "", text: frozen ? "Wait until the host lets play go on." : prompt };
  if (kept)
    return { tone: "", text: `Asked again. You said: ${counted}. Pick it again, or change your mind.` };
  return { tone: "good", text: `Counted: ${counted}.${frozen ? "" : " You can change it."}` };
}

/** What became of a last tap that the close of the question overtook. */
function overtaken({ counted, sending, refusal }: Standing): string | null {
  if (sending && sending !== counted)
    return `${counted ? "Your change" : "Your answer"} is still on its way.`;
  if (!refusal) return null;
  const fault = refusal.code === "stale" ? "came too late" : "was not accepted";
  return counted
    ? `Your change ${fault}, so your earlier answer stands.`
    : `Your answer ${fault}, so it was not counted.`;
}

export function whenClosed(standing: Standing): Told {
  const late = overtaken(standing);
  return { tone: late ? "warn" : "", text: `Answers are closed. ${late ?? "Convince your neighbour."}` };
}

/** `answer` is the right one in words, and `points` are the student's in this round. */
export function whenRevealed(standing: Standing, asked: Asked, answer: string, points: number): Told {
  const { counted } = standing;
  const late = overtaken(standing);
  const right = counted === answer;
  const score =
    points > 0 && !asked.repeat && !late ? `You have ${plural(points, "point")} this round.` : null;
  const text = [late, ...(asked.poll ? [] : [`The answer is “${answer}”.`, score])].filter(Boolean).join(" ");
  if (!counted) return late ? { tone: "warn", text } : { tone: "", lead: "No answer was counted.", text };
  if (asked.poll) return { tone: "", lead: `You chose ${counted}.`, text };
  return right
    ? { tone: "good", lead: "You were right!", text }
    : { tone: "bad", lead: "Not this time.", text };
}

/** For a tap that came too late for a crowd's turn or for a question that has gone, or between two turns. */
export function missed({ ballot, stands }: RefusedVote): Told {
  if (ballot === undefined)
    return { tone: "warn", text: "Not counted: the next turn had not opened. Vote again." };
  const text = stands
    ? "Too late to change: that one had closed. Your earlier choice stood."
    : "Too late: that one had closed, so your choice was not counted.";
  return { tone: "warn", text };
}
