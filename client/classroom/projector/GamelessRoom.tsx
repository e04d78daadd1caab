import "./room.css";
import type { ComponentChildren, VNode } from "preact";
import type { Asked } from "../questions/asked.ts";
import { QuestionCard } from "../questions/QuestionCard.tsx";

interface GamelessProps {
  asked: Asked | null;
  /** Left out where nobody is answering, as in a replay. */
  students?: number;
  banner?: ComponentChildren;
  caption?: ComponentChildren;
}

/** What the room sees of a question that is about no game. */
export function GamelessRoom({ asked, students, banner, caption }: GamelessProps): VNode {
  return (
    <div class="room">
      {banner}
      <div class="room-floor">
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
