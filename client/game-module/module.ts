import type { ComponentType } from "preact";
import type { Direction, Size, Square } from "../../shared/base/grid.ts";
import type { Move } from "../../shared/base/solution.ts";
import type { Tally } from "../../shared/classroom.ts";
import type { View } from "../../shared/game.ts";
import type { Hint as AnyHint, Status as AnyStatus, MapOptions } from "../../shared/games/index.ts";
import type { Debrief } from "../../shared/workshop.ts";
import type { BoardArt } from "../board/art.ts";
import type { Overlay } from "../board/overlay.ts";

export interface ButtonsProps {
  enter: (input: string) => void;
  /** The entry that shows as pressed. */
  chosen?: string | null;
}

/** Spread it on a `GameStage`. */
export interface Drawing {
  overlay?: Overlay;
  board?: readonly string[];
  /** Another moment of the game, shown in place of the present one. */
  moment?: Partial<View>;
}

export interface Advice {
  text: string;
  drawing?: Drawing;
}

export interface Hints<Hint> {
  /** The label of the button that turns hints on. */
  label: string;
  /** For how many more transitions a hint stays up while the next is fetched. */
  keptFor: number;
  advice(hint: Hint, view: View): Advice;
}

export interface Voting {
  /** Put to the room. */
  question: string;
  /** Put to a student who has not voted. */
  prompt: string;
  /** For a vote that is no legal move. */
  refusal?: string;
  overlay?(tally: Tally, tied: string[], own: string | null): Overlay;
}

export interface MapGenerator {
  /** Easiest first. */
  difficulties?: readonly string[];
  /** `size` is that of the map in the editor. */
  options(wanted: { difficulty?: string; size?: Size }): MapOptions;
}

export interface Editing {
  /** The size of a new map. */
  size: Size;
  resizable: boolean;
  /** The symbols that can be painted, water first. Each one's index is its key. */
  brushes: string;
  /** Symbols of which a map has one, so that painting it moves it, and where a new map has them. */
  pieces?: Record<string, Square>;
  blank(square: Square): string;
  /** The square at a line and column of the written file. */
  locate(line: number, column: number): Square;
  /** What a valid map holds, in a few words. */
  summary?(rows: readonly string[]): string;
  /** The squares that the solver's moves lead through. */
  route?(rows: readonly string[], moves: readonly Move[]): Square[];
}

/** The array that the assignment's program keeps its map in. */
export interface ArrayView {
  /** What it holds for a square that the board shows as `shown`, and that the map began with as `loaded`. */
  cell(shown: string, loaded: string): string;
  /** Each value, what it stands for, and how it is coloured. */
  key: [value: string, meaning: string, tone: "faint" | "plain" | "own" | "good" | "warn" | "bad"][];
}

/** All that the pages know of one game, beside its shared facts. They do not offer what it leaves out. */
export interface GameModule<Status = AnyStatus, Hint = AnyHint> {
  /** What each of the board's characters stands for. */
  legend: Record<string, string>;
  /** The characters whose places a screen reader is told. */
  located?: string;
  pitch?: string;
  instructions?: string;
  /** An illustration, not a playable map. */
  picture?: string[];
  /** Its picture greets a student, and the editor opens on it. */
  showcase?: boolean;
  /** The library map that is offered first. */
  firstMap?: string;
  /** The shot limit that a map gets if none is given, in words. */
  usualShots?: string;

  /** Without it, each square shows its character. */
  art?: BoardArt;
  /** Why the last step went as it did, in a sentence or a few; "" if there is nothing to say. */
  explain?(view: View): string;
  /** What there is to say of a square that is pointed at, in short lines. */
  explainSquare?(view: View, square: Square): string[];
  /** The outcomes whose message is lit up. */
  cheers?: readonly string[];
  /** How much of the game is done, from 0 to 1. */
  share?(status: Status): number;

  /** The words on the text box and its button. */
  entryBox?: { label: string; placeholder: string; action: string };
  /** Shown beside the text box, and in its place for a vote. */
  Buttons?: ComponentType<ButtonsProps>;
  /** The entry made by picking a square, by pointer or with the arrow keys. */
  entryForSquare?(square: Square): string;
  /** The entry made by a swipe or an arrow key, in a game whose squares are not picked. */
  entryForDirection?(direction: Direction): string;

  /** A game that has hints has a bot too. */
  hints?: Hints<Hint>;
  debrief?(debrief: Debrief): Advice;
  /** The words for dealing a map afresh: as a choice, and on the host's button. */
  dealing?: { label: string; restart: string };
  /** The host's look at what is hidden. `merge` shows it on the board of any moment. */
  answerView?: { label: string; merge(board: readonly string[], answer: readonly string[]): string[] };
  /** Without it, the array holds the board's own characters. */
  array?: ArrayView;
  /** Where an entry makes several transitions, the words for stopping the room after the first. */
  holding?: string;
  generator?: MapGenerator;
  editing?: Editing;

  /** The characters of the pieces that move by themselves, which a class can be asked to follow. */
  enemies?: string;
  voting?: Voting;
  /** A vote or a prediction in words, where its own spelling will not do. */
  choiceName?(choice: string): string | undefined;
  /** The same, for running text. */
  shortChoiceName?(choice: string): string | undefined;
}
