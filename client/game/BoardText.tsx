import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { View } from "../../shared/game.ts";
import { findAll, type Square } from "../../shared/grid.ts";
import { motionBetween } from "../board/motion.ts";
import { KINDS, statsOf } from "./kinds.ts";

const MOST_PLACES = 20;

export function placeName({ row, col }: Square): string {
  return `row ${row}, column ${col}`;
}

function whereabouts({ kind, board }: View): string {
  const { located, legend } = KINDS[kind];
  const sentences = [...located].map((symbol) => {
    const squares = findAll(board, symbol);
    const more = squares.length > MOST_PLACES ? ` and ${squares.length - MOST_PLACES} more` : "";
    const places = squares.slice(0, MOST_PLACES).map(placeName).join("; ");
    return places && `${legend[symbol]} at ${places}${more}.`;
  });
  return sentences.join(" ");
}

function announcement(before: View | null, view: View): string {
  const motion = before && motionBetween(view.kind, before.board, view.board);
  const place = motion?.shot?.at ?? motion?.glides.find(({ symbol }) => symbol === "P")?.to;
  const [label, value] = statsOf(view)[0] ?? [];
  // A verdict announces itself.
  const standing = label && !view.verdict ? `${label}: ${value}.` : "";
  return `${view.message} ${place ? `At ${placeName(place)}.` : ""} ${standing}`;
}

/** For screen readers: the board as text, and each outcome spoken as it happens. */
export function BoardText({ view }: { view: View }): VNode {
  const spoken = useRef<{ view: View | null; text: string }>({ view: null, text: "" });
  if (spoken.current.view?.seq !== view.seq) {
    spoken.current = { view, text: announcement(spoken.current.view, view) };
  }
  const key = Object.entries(KINDS[view.kind].legend).map(([symbol, meaning]) => `${symbol} is ${meaning}`);
  return (
    <div class="visually-hidden">
      {/* A new node is spoken even when its words are the same. */}
      <div role="status" aria-live="polite">
        <p key={view.seq}>{spoken.current.text}</p>
      </div>
      {view.board.length > 0 && (
        <section aria-label="The board as text">
          <p>
            {key.join(", ")}. {whereabouts(view)}
          </p>
          {view.board.map((text, row) => (
            <pre key={row}>{`Row ${row}: ${text}`}</pre>
          ))}
        </section>
      )}
    </div>
  );
}
