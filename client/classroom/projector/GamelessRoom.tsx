import "./room.css";
import type { ComponentChildren, VNode } from "preact";
import { CodeAlone } from "../panes/CodePane.tsx";
import { QuestionCard } from "../questions/QuestionCard.tsx";
import type { Gameless } from "../scene/gameless.ts";

interface GamelessProps extends Gameless {
  /** Left out where nobody is answering, as in a replay. */
  students?: number;
  banner?: ComponentChildren;
  caption?: ComponentChildren;
}

/** What the room sees of code or a question with no game beside it. */
export function GamelessRoom({ code, asked, students, banner, caption }: GamelessProps): VNode {
  return (
    <div class="room">
      {banner}
      <div class="room-floor">
        {code && <CodeAlone code={code} />}
        {asked && (
          <div class="room-side">
            <QuestionCard asked={asked} students={students} />
          </div>
        )}
      </div>
      <div class="room-foot">{caption}</div>
    </div>
  );
}
