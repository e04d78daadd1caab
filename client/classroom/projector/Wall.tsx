import "./wall.css";
import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { sizeOf } from "../../../shared/base/grid.ts";
import type { RoundView } from "../../../shared/classroom.ts";
import type { Kind } from "../../../shared/game.ts";
import { isOver, phaseOf } from "../../../shared/view.ts";
import { Board } from "../../board/Board.tsx";
import { Icon } from "../../components/Icon.tsx";
import { artOf, GAMES } from "../../games/index.ts";
import type { Racer } from "../standings.ts";
import { progressText } from "../words.ts";
import { type Extent, layOutWall, WALL_GAP } from "./wall-layout.ts";

const PAGE_MS = 8_000;

function useExtent(element: RefObject<HTMLElement | null>): Extent | null {
  const [extent, setExtent] = useState<Extent | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      if (entry) setExtent({ width: entry.contentRect.width / rem, height: entry.contentRect.height / rem });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return extent;
}

function Tile({ kind, racer }: { kind: Kind; racer: Racer }): VNode {
  // The same node for the same row lets Preact skip it.
  return useMemo(() => {
    const { name, board, progress } = racer;
    const { status, state } = progress;
    const share = (status && GAMES[kind].share?.(status)) ?? 0;
    const text = progressText(kind, progress);
    const style = { "--share": share, "--length": text.length };
    return (
      <li class="tile" data-phase={phaseOf(state)} data-board={Boolean(board)} style={style}>
        <b>
          <bdi>{name}</bdi>
        </b>
        {board && (
          <div class="tile-board">
            <Board
              art={artOf(kind)}
              board={board}
              revealed={isOver(state)}
              label={`${name}'s board`}
              thumbnail
            />
          </div>
        )}
        <span class={board && !isOver(state) ? "visually-hidden" : "tile-progress"}>{text}</span>
      </li>
    );
  }, [kind, racer]);
}

/** Everyone's board, or their progress while boards are covered. Nobody changes place, and pages turn themselves. */
export function Wall({ round: { kind, covered }, racers }: { round: RoundView; racers: Racer[] }): VNode {
  const area = useRef<HTMLDivElement>(null);
  const extent = useExtent(area);
  const [turned, setTurned] = useState(0);
  const [paused, setPaused] = useState(false);
  const board = racers[0]?.board;
  const layout = extent && layOutWall(racers.length, extent, board ? sizeOf(board) : null);
  const { pages = 1, perPage = 0 } = layout ?? {};
  const page = turned % pages;
  useEffect(() => {
    if (pages === 1 || paused) return;
    const timer = setTimeout(() => setTurned(page + 1), PAGE_MS);
    return () => clearTimeout(timer);
  }, [page, pages === 1, paused]);

  const turn = (icon: "back" | "forward", name: string, to: number): VNode => (
    <button type="button" class="small quiet" aria-label={name} onClick={() => setTurned(to % pages)}>
      <Icon name={icon} />
    </button>
  );
  return (
    <section class="wall" aria-label="The wall">
      <div class="wall-area" ref={area}>
        {racers.length === 0 && <p class="muted waiting">Join now, and you get a game of your own.</p>}
        {layout && racers.length > 0 && (
          <ul
            style={{
              gap: `${WALL_GAP}rem`,
              width: `${layout.columns * (layout.tile.width + WALL_GAP)}rem`,
              "--width": `${layout.tile.width}rem`,
              "--height": `${layout.tile.height}rem`,
            }}
          >
            {racers.slice(page * perPage, (page + 1) * perPage).map((racer) => (
              <Tile key={racer.id} kind={kind} racer={racer} />
            ))}
          </ul>
        )}
      </div>
      <div class="wall-pager">
        {covered && <span class="muted">Boards are covered, so nobody can copy.</span>}
        {pages > 1 && (
          <>
            {turn("back", "Previous page", page + pages - 1)}
            <span>
              Page {page + 1} of {pages}
            </span>
            {turn("forward", "Next page", page + 1)}
            <button
              type="button"
              class="small quiet"
              aria-label="Stay on this page"
              aria-pressed={paused}
              onClick={() => setPaused(!paused)}
            >
              <Icon name="pause" />
            </button>
          </>
        )}
      </div>
    </section>
  );
}
