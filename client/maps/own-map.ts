import { useEffect, useRef, useState } from "preact/hooks";
import type { Kind } from "../../shared/game.ts";
import { KINDS } from "../../shared/games/index.ts";
import type { MapCheck, Problem } from "../../shared/workshop.ts";
import { path } from "../browser/navigation.ts";
import { storedForTab } from "../browser/storage.ts";
import { api } from "../net/api.ts";
import { useRequest } from "../net/request.ts";
import { tokenFor } from "../net/tokens.ts";
import { type OwnFile, sourceOf } from "./own-file.ts";

/** What a page's form keeps of the user's own map, for when they come back to it. */
export interface KeptMap {
  kind: Kind;
  own: OwnFile;
  /** Whether it was the chosen map. */
  chosen: boolean;
  /** Whether it has been refused, and so is being mended. */
  refused: boolean;
  /** The text that the form was opened with, if any. A form opened with another starts afresh. */
  handed: string | undefined;
}

export function keptMap(handed: string | undefined): KeptMap | null {
  const kept: KeptMap | null = JSON.parse(storedForTab.get(`own-map:${path.peek()}`) ?? "null");
  return kept && KINDS.includes(kept.kind) && kept.handed === handed ? kept : null;
}

export function useKeeping({ kind, own, chosen, refused, handed }: KeptMap): void {
  const key = useRef(`own-map:${path.peek()}`);
  useEffect(
    () =>
      storedForTab.set(key.current, own.text ? JSON.stringify({ kind, own, chosen, refused, handed }) : null),
    [kind, own, chosen, refused],
  );
}

export interface Reading {
  own: OwnFile;
  /** The first, if there is one. */
  error: Problem | undefined;
  looksLike: Kind | undefined;
}

async function read(kind: Kind, own: OwnFile): Promise<Reading> {
  const body = { kind, map: sourceOf(own) };
  const check = await api<MapCheck>("POST", "api/maps/check", { body, token: tokenFor("instructor") });
  return {
    own,
    error: check.problems.find(({ severity }) => severity === "error"),
    looksLike: check.looksLike,
  };
}

/**
 * Has the map read as it changes. A map that is plainly another game's switches to that game, once: whoever then
 * chooses a game by hand means it. `kindToPlay` settles that first, for a form that is sent at once.
 */
export function useReading(
  kind: Kind,
  own: OwnFile | null,
  onKind: (kind: Kind) => void,
): { reading: Reading | null; kindToPlay(): Promise<Kind> } {
  const [settled, setSettled] = useState(own);
  const { value: reading, fresh } = useRequest(own?.text ? `${kind} ${own.text}` : null, () =>
    read(kind, own as OwnFile),
  );
  function settle(looksLike = kind): Kind {
    setSettled(own);
    if (looksLike !== kind) onKind(looksLike);
    return looksLike;
  }
  useEffect(() => {
    if (fresh && reading && own !== settled) settle(reading.looksLike);
  }, [fresh, reading, own]);
  return {
    reading: own?.text ? reading : null,
    kindToPlay: async () => (own?.text && own !== settled ? settle((await read(kind, own)).looksLike) : kind),
  };
}
