import { useEffect, useRef, useState } from "preact/hooks";
import type { Kind } from "../../shared/game.ts";
import { FACTS, KINDS } from "../../shared/games/index.ts";
import type { CheckBody, MapCheck, Problem } from "../../shared/workshop.ts";
import { path } from "../browser/navigation.ts";
import { storedForTab } from "../browser/storage.ts";
import { api } from "../net/api.ts";
import { useRequest } from "../net/request.ts";
import { tokenFor } from "../net/tokens.ts";
import { chosenRules } from "./chosen-rules.ts";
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
  const kept = storedForTab.getJson<KeptMap>(`own-map:${path.peek()}`);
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
  unwinnable: boolean;
}

/** The request to check a map as it would be played. */
function checkOf(kind: Kind, own: OwnFile, shots: number | undefined): CheckBody {
  return { kind, map: sourceOf(own), rules: chosenRules(kind), ...(FACTS[kind].takesShots && { shots }) };
}

async function read(own: OwnFile, body: CheckBody): Promise<Reading> {
  const check = await api<MapCheck>("POST", "api/maps/check", { body, token: tokenFor("instructor") });
  return {
    own,
    error: check.problems.find(({ severity }) => severity === "error"),
    looksLike: check.looksLike,
    unwinnable: check.solution?.result === "impossible",
  };
}

interface OwnReading {
  reading: Reading | null;
  /** Whether `reading` is of the form as it is now. */
  fresh: boolean;
  /** For a form that is sent before its map was read. Null if the map cannot be won, which the user must see first. */
  kindToPlay(): Promise<Kind | null>;
}

/**
 * Has the server check the map whenever it changes. A map that is plainly for another game switches the form to that
 * game, but only once, so that the user can switch back.
 */
export function useReading(
  { kind, own, shots }: { kind: Kind; own: OwnFile | null; shots: number | undefined },
  onKind: (kind: Kind) => void,
): OwnReading {
  const [settled, setSettled] = useState(own);
  const readAs = (kind: Kind, own: OwnFile): Promise<Reading> => read(own, checkOf(kind, own, shots));
  const question = own?.text ? JSON.stringify(checkOf(kind, own, shots)) : null;
  const { value: reading, fresh } = useRequest(question, () => readAs(kind, own as OwnFile));
  function settle(looksLike = kind): Kind {
    setSettled(own);
    if (looksLike !== kind) onKind(looksLike);
    return looksLike;
  }
  useEffect(() => {
    if (fresh && reading && own !== settled) settle(reading.looksLike);
  }, [fresh, reading, own]);

  async function kindToPlay(): Promise<Kind | null> {
    if (!own?.text || (fresh && own === settled)) return kind;
    const first = await readAs(kind, own);
    const played = own === settled ? kind : settle(first.looksLike);
    return (played === kind ? first : await readAs(played, own)).unwinnable ? null : played;
  }
  return { reading: own?.text ? reading : null, fresh, kindToPlay };
}
