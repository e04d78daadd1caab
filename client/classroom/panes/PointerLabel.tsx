import "./panes.css";
import type { VNode } from "preact";
import type { Square } from "../../../shared/base/grid.ts";
import type { View } from "../../../shared/game.ts";
import { GAMES } from "../../games/index.ts";

/** Names the square that the host points at, as the program would. */
export function PointerLabel({ view, square }: { view: View; square: Square | null }): VNode {
  const lines = (square && GAMES[view.kind].explainSquare?.(view, square)) ?? [];
  return (
    <div class="pointer-label" role="status">
      {square && (
        <p>
          <code>{`map[${square.row}][${square.col}]`}</code>{" "}
          <span>{`row ${square.row}, column ${square.col}`}</span>
        </p>
      )}
      {lines.length > 0 && (
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
