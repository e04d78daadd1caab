import "./panes.css";
import type { VNode } from "preact";
import type { Square } from "../../../shared/base/grid.ts";
import type { RoundFile } from "../../../shared/presenting.ts";
import { useRecentPast } from "../../game/session/recent-past.ts";
import type { GameFeed } from "../../game/session/session.ts";
import type { Requested } from "../../net/request.ts";
import { ArrayGrid, ArrayKey, cellAt } from "./ArrayGrid.tsx";
import type { Place } from "./excerpt.ts";
import { FileListing } from "./FileListing.tsx";

export interface MapPaneProps {
  feed: GameFeed;
  file: Requested<RoundFile>;
  pointer: Square | null;
}

function Absent({ file }: Pick<MapPaneProps, "file">): VNode {
  return <p class="muted pane-absent">{file.error ?? "Fetching the file…"}</p>;
}

function placeOf({ places }: RoundFile, pointer: Square | null): Place | undefined {
  const row = pointer && places[pointer.row];
  return row ? { line: row.line, column: row.columns[pointer.col] } : undefined;
}

export function FilePane({ feed, file, pointer }: MapPaneProps): VNode {
  if (!file.value) return <Absent file={file} />;
  const { text, forgiven } = file.value;
  const error = feed.shown.value?.error;
  const pointed = placeOf(file.value, pointer);
  const [first, ...others] = error ? [] : forgiven;
  return (
    <>
      <h2>
        File
        {pointed && (
          <b>
            line {pointed.line} is row {pointer?.row}
          </b>
        )}
      </h2>
      <FileListing text={text} error={error} pointed={pointed} forgiven={first && forgiven} />
      {first && (
        <p class="notice warn">
          Read leniently. {first.message}
          {others.length > 0 && ` And ${others.length} more.`}
        </p>
      )}
    </>
  );
}

export function ArrayPane({ feed, file, pointer }: MapPaneProps): VNode {
  useRecentPast(feed);
  const view = feed.shown.value;
  if (!file.value || !view) return <Absent file={file} />;
  if (view.board.length === 0) return <p class="muted pane-absent">The program holds no array.</p>;
  return (
    <>
      <h2>
        Array
        {pointer && (
          <b
            translate={false}
          >{`map[${pointer.row}][${pointer.col}] holds ${cellAt(view, file.value.rows, pointer)}`}</b>
        )}
      </h2>
      <ArrayGrid
        view={view}
        before={feed.history.viewAt(view.seq - 1)}
        rows={file.value.rows}
        pointer={pointer}
      />
      <ArrayKey view={view} />
    </>
  );
}
