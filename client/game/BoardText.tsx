import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { findAll, type Square } from "../../shared/base/grid.ts";
import type { View } from "../../shared/game.ts";
import { FACTS } from "../../shared/games/index.ts";
import { motionBetween } from "../board/art.ts";
import { artOf, GAMES } from "../games/index.ts";

const MOST_PLACES = 20;

export function placeName({ row, col }: Square): string {
  return `row ${row}, column ${col}`;
}

function placesText({ kind, board }: View): string {
  const { located = "", legend } = GAMES[kind];
  const sentences = [...located].map((symbol) => {
    const squares = findAll(board, symbol);
    const more = squares.length > MOST_PLACES ? ` and ${squares.length - MOST_PLACES} more` : "";
    const places = squares.slice(0, MOST_PLACES).map(placeName).join("; ");
    return places && `${legend[symbol]} at ${places}${more}.`;
  });
  return sentences.join(" ");
}

export function statsOf({ kind, status }: View): [label: string, value: string][] {
  return status ? FACTS[kind].stats(status) : [];
}

function announcement(before: View | null, view: View): string {
  const art = artOf(view.kind);
  const motion = before && motionBetween(art, before.board, view.board);
  const place = motion?.shot?.at ?? motion?.glides.find(({ symbol }) => symbol === art.piece)?.to;
  const [label, value] = statsOf(view)[0] ?? [];
  // A verdict announces itself.
  const standing = label && !view.verdict ? `${label}: ${value}.` : "";
  const detail = GAMES[view.kind].explain?.(view) || (place ? `At ${placeName(place)}.` : "");
  return `${view.message} ${detail} ${standing}`;
}

/** For screen readers: the board as text, and each outcome spoken as it happens. */
export function BoardText({ view }: { view: View }): VNode {
  const spoken = useRef<{ view: View | null; text: string }>({ view: null, text: "" });
  if (spoken.current.view?.seq !== view.seq) {
    spoken.current = { view, text: announcement(spoken.current.view, view) };
  }
  const key = Object.entries(GAMES[view.kind].legend).map(([symbol, meaning]) => `${symbol} is ${meaning}`);
  return (
    <div class="visually-hidden">
      {/* A new node is spoken even when its words are the same. */}
      <div role="status" aria-live="polite">
        <p key={view.seq}>{spoken.current.text}</p>
      </div>
      {view.board.length > 0 && (
        <section aria-label="The board as text">
          <p>
            {key.join(", ")}. {placesText(view)}
          </p>
          {view.board.map((text, row) => (
            <pre key={row}>{`Row ${row}: ${text}`}</pre>
          ))}
        </section>
      )}
    </div>
  );
}
