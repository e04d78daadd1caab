import type { VNode } from "preact";
import { plural } from "../../../../shared/base/words.ts";
import type { View } from "../../../../shared/game.ts";
import { askedIn } from "../../questions/asked.ts";
import { RaceCounts } from "../../RaceCounts.tsx";
import { Turnout } from "../../Vote.tsx";
import { can, type HostProps } from "../parts/parts.tsx";
import { QuestionControls } from "../questions/QuestionControls.tsx";
import { CloseTurn } from "../rounds/CloseTurn.tsx";
import { FreezeButton } from "../rounds/FreezeButton.tsx";
import { LabMistakes } from "../rounds/HostLab.tsx";

/** What the students are doing: how many have answered, voted or finished. `shown` is the room's game. */
export function Activity({ shown, ...props }: HostProps & { shown: View | null }): VNode {
  const { session, view } = props;
  const asked = askedIn(view, shown);
  if (asked) return <QuestionControls {...props} asked={asked} nextReveals />;
  if (view.ballot)
    return (
      <section class="activity" aria-label="Vote" data-open="true">
        <Turnout {...props} />
        <CloseTurn {...props} />
      </section>
    );
  if (view.lab)
    return (
      <section class="activity" aria-label="Lab" data-open="true">
        <LabMistakes {...props} lab={view.lab} most={2} />
      </section>
    );
  const racing = view.round?.mode === "race" && can(view, "endRound");
  return (
    <section class="activity" aria-label="Students" data-open={racing}>
      {racing ? (
        <>
          <RaceCounts rows={session.rows.value} ended={false} />
          <FreezeButton {...props} />
        </>
      ) : (
        <p class="muted">{plural(session.here, "student")} aboard. No question is open.</p>
      )}
    </section>
  );
}
