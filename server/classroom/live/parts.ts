import type { MapSources } from "../../library/map-sources.ts";
import type { Journal } from "../../log/journal.ts";
import type { Games } from "../../play/games.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { ClassRecord } from "../core/facts/index.ts";
import type { ClassSnapshot } from "../core/machine.ts";
import type { ClassContext } from "../core/state/context.ts";
import type { RoundGames } from "../rounds/round-games.ts";

/** What the work that is done for a class needs of the class in memory. */
export interface ClassAtWork {
  readonly code: string;
  readonly snapshot: ClassSnapshot;
  readonly context: ClassContext;
  readonly journal: Journal<ClassRecord, ClassDraft>;
  readonly roundGames: RoundGames;
  catchUp(): Promise<void>;
  decide<Result>(decision: (draft: ClassDraft) => Result): Promise<Result>;
}

export interface ClassParts {
  liveClass: ClassAtWork;
  games: Games;
  /** A stored lesson holds its own copy of any map that is not bundled, so the bundled ones are enough. */
  maps: MapSources;
}
