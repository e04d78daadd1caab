import "../panes/panes.css";
import "./questions.css";
import type { VNode } from "preact";
import { plural } from "../../../shared/base/words.ts";
import { FileListing } from "../panes/FileListing.tsx";
import type { Asked } from "./asked.ts";

/** The file that the room is asked about. Its error is marked once it is revealed. */
export function AskedFile({ asked: { file, error } }: { asked: Asked }): VNode {
  const terms = [file?.shots !== undefined && plural(file.shots, "shot"), file?.strict && "read strictly"];
  return (
    <div class="panes asked-file">
      <section class="pane" data-pane="file" aria-label="The file in question" style={{ "--share": 1 }}>
        <h2>
          File <span>{terms.filter(Boolean).join(", ")}</span>
        </h2>
        <FileListing text={file?.text ?? ""} error={error} />
      </section>
    </div>
  );
}

/** For a `GameStage`'s `arrange`: a question's file takes the board's place. */
export function fileOrBoard(asked: Asked | null): (board: VNode) => VNode {
  return (board) => (asked?.file ? <AskedFile asked={asked} /> : board);
}
