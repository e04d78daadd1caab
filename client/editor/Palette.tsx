import type { VNode } from "preact";
import type { Kind } from "../../shared/game.ts";
import { Board } from "../board/Board.tsx";
import { artOf, GAMES } from "../games/index.ts";
import { editingOf } from "./draft.ts";

export function symbolName(kind: Kind, symbol: string | undefined): string {
  if (symbol === undefined) return "missing";
  return symbol === editingOf(kind).brushes[0] ? "water" : (GAMES[kind].legend[symbol] ?? "unknown symbol");
}

interface PaletteProps {
  kind: Kind;
  brush: string;
  onBrush: (symbol: string) => void;
}

export function Palette({ kind, brush, onBrush }: PaletteProps): VNode {
  return (
    <fieldset class="palette" aria-label="Paint with">
      {[...editingOf(kind).brushes].map((symbol, key) => (
        <button
          key={kind + symbol}
          type="button"
          aria-pressed={symbol === brush}
          aria-keyshortcuts={`${key}`}
          onClick={() => onBrush(symbol)}
        >
          <span class="palette-picture" aria-hidden="true">
            <Board art={artOf(kind)} board={[symbol]} label="" thumbnail />
          </span>
          {symbolName(kind, symbol)}
          <span aria-hidden="true">
            <kbd>{key}</kbd>
          </span>
        </button>
      ))}
    </fieldset>
  );
}
