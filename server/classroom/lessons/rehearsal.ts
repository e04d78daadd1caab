import type { Kind, Transition } from "../../../shared/game.ts";
import { FACTS } from "../../../shared/games/index.ts";
import type { LessonMistake } from "../../../shared/lesson.ts";
import type { MapSource } from "../../../shared/maps.ts";
import { awaitsEntry, initialView, isOver } from "../../../shared/view.ts";
import { BadLesson, BadMap, Refusal } from "../../base/errors.ts";
import { pace } from "../../base/pace.ts";
import { present } from "../../base/present.ts";
import type { Actor } from "../../engine/actor.ts";
import { GAMES } from "../../games/index.ts";
import { choiceIn, type WrittenAsk } from "../../lesson-file/ask.ts";
import type { WrittenStart } from "../../lesson-file/format.ts";
import { type ReadStep, readLesson } from "../../lesson-file/read.ts";
import type { MapSources } from "../../library/map-sources.ts";
import type { GameMap } from "../../map-file/read.ts";
import type { Workers } from "../../workers/workers.ts";
import { answerTo, fileQuestion, pose } from "../ballots/questions.ts";
import { playsEntry, type Question } from "../core/state/question.ts";
import type { Script, Start, Step } from "../core/state/script.ts";
import { checkPresentation, heldAt } from "../rounds/presenting.ts";
import { type PreparedRound, prepareRound } from "../rounds/round-plan.ts";
import { CodeOnShow } from "./code-on-show.ts";

const MOST_ROUNDS = 200;
/** The most bytes of maps that are stored with a lesson. A map counts each time that it is started. */
const MOST_MAP_BYTES = 1024 * 1024;

/** The round that the steps so far have left running. Only a demo's game is the lesson's to play. */
interface Stage {
  start: Start;
  game: { actor: Actor; map: GameMap | null; transitions: Transition[] } | null;
}

function mistake(message: string): Refusal {
  return new Refusal("bad_message", message);
}

function sourceOf(map: string): MapSource {
  return map.includes("\n") ? { text: map } : { name: map };
}

/** Plays a lesson's steps through the games' machines, with no class and no store. */
class Rehearsal {
  readonly mistakes: LessonMistake[] = [];
  readonly #maps: MapSources;
  readonly #maxInput: number;
  readonly #withOwn: boolean;
  readonly #code = new CodeOnShow();
  readonly #prepared = new Map<string, PreparedRound>();
  /** `unknown` follows a mistake that would make every later step of its round look wrong. */
  #stage: Stage | "unknown" | null = null;
  #places: ReadStep["places"] = {};
  #rounds = 0;
  #mapBytes = 0;

  constructor(maps: MapSources, maxInput: number, withOwn: boolean) {
    this.#withOwn = withOwn;
    this.#maps = maps;
    this.#maxInput = maxInput;
  }

  async play({ written, places }: ReadStep): Promise<Step> {
    this.#places = places;
    if (!written) {
      // A step that cannot be read may have been a start, an entry or an end, so the round's state is now unknown.
      this.#stage = "unknown";
      this.#code.skip();
      return {};
    }
    const { start, ask, expect, code, language, highlight, panes: named, ...plain } = written;
    const roundPanes = named?.filter((pane) => pane !== "code");
    const step: Step = { ...plain, ...(roundPanes?.length && { panes: roundPanes }) };
    const change = this.#code.follow(written, (key, cause) => this.#blame([key], cause));
    if (change !== undefined) step.code = change;
    if (start) step.start = await this.#start(start);
    if (this.#stage === "unknown") return step;
    const { enter, end, panes, point } = step;
    let answer: string | undefined;
    if (enter !== undefined) await this.#check(["enter"], () => this.#enter(enter));
    if (end) await this.#check(["end"], () => this.#end());
    if (panes) await this.#check(["panes"], () => this.#show({ panes }));
    if (point) await this.#check(["point"], () => this.#show({ pointer: point }));
    if (code) await this.#check(["code"], () => this.#refuseDuringPlay());
    const choice = ask && choiceIn(ask);
    if (choice) {
      step.ask = choice;
      answer = choice.answer ?? "no answer";
      await this.#check(["ask"], () => this.#refuseDuringPlay());
    } else if (ask) {
      await this.#check(["ask"], async () => {
        step.ask = await this.#question(ask);
        answer = this.#answer(step.ask);
      });
    }
    if (step.hold) await this.#check(["hold"], () => this.#hold(step));
    if (expect !== undefined) await this.#check(["expect"], () => this.#expect(expect, answer));
    return step;
  }

  #blame(keys: string[], cause: string): void {
    this.mistakes.push({ ...present(this.#places[keys.join(".")]), message: `${keys.at(-1)}: ${cause}` });
  }

  /** Whatever the work refuses is a mistake at that key of the step. */
  async #check<Result>(keys: string[], work: () => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof BadMap || (error instanceof Refusal && error.code !== "unavailable")))
        throw error;
      const cause = error.message.replace(/^[a-z.]+: /, "");
      const inMap = error instanceof BadMap && error.error.code !== "not_found";
      this.#blame(keys, inMap ? `only a demo can start on a broken map. ${cause}` : cause);
      return undefined;
    }
  }

  async #start({ map, mode = "demo", strict = true, ...rest }: WrittenStart): Promise<Start | undefined> {
    this.#stage = "unknown";
    const { kind, shots, shuffle, rules } = rest;
    const refuse = (key: string, cause: string): void => this.#blame(["start", key], cause);
    if (shots !== undefined && !FACTS[kind].takesShots)
      refuse("shots", `${FACTS[kind].title} has no shot limit.`);
    if (shuffle && mode === "demo") refuse("shuffle", "a demo that is dealt afresh cannot be rehearsed.");
    if (rules && !FACTS[kind].settings) {
      refuse("rules", `${FACTS[kind].title} has no house rules.`);
      return undefined;
    }
    if (++this.#rounds === MOST_ROUNDS + 1) refuse("kind", `a lesson is limited to ${MOST_ROUNDS} rounds.`);
    if (this.#rounds > MOST_ROUNDS) return undefined;
    return this.#check(
      ["start", map !== undefined ? "map" : rest.part === undefined ? "kind" : "part"],
      async () => {
        const source = map === undefined ? undefined : sourceOf(map);
        const mapName = source && "name" in source ? source.name : null;
        const start: Start = {
          ...rest,
          mode,
          strict,
          map: source && (await this.#pin(kind, source)),
          mapName,
        };
        const key = JSON.stringify(start);
        const prepared = this.#prepared.get(key) ?? (await prepareRound(this.#maps, start, "lesson"));
        this.#prepared.set(key, prepared);
        const file = mode === "demo" ? prepared.roomFile : null;
        const actor = GAMES[kind].actor(initialView("", kind, 0), null);
        const game = file && {
          actor,
          map: file.map ?? null,
          transitions: actor.send({ type: "LOAD", file }, 0),
        };
        this.#stage = { start, game };
        return start;
      },
    );
  }

  /** An instructor's own map is copied, so that the class gets what was rehearsed, on any server. */
  async #pin(kind: Kind, source: MapSource): Promise<MapSource> {
    const found = await this.#maps.fetch(kind, source, this.#withOwn);
    if (!found || found.bundled) return source;
    this.#mapBytes += found.bytes.length;
    if (this.#mapBytes > MOST_MAP_BYTES)
      throw mistake(`a lesson's maps are limited to ${MOST_MAP_BYTES / 1024} KiB in all.`);
    return "name" in source ? { base64: found.bytes.toString("base64") } : source;
  }

  #round(): Stage {
    if (this.#stage && this.#stage !== "unknown") return this.#stage;
    throw mistake("no round is running here. Put a start step before this one.");
  }

  #game(): NonNullable<Stage["game"]> {
    const { game, start } = this.#round();
    if (game) return game;
    throw mistake(`this needs a demo. In a ${start.mode}, the students play.`);
  }

  /** Code and a question of the lesson's own need no game, but cannot share the screens with the students' play. */
  #refuseDuringPlay(): void {
    const mode = this.#stage && this.#round().start.mode;
    if (mode && mode !== "demo")
      throw mistake(`the students are playing a ${mode}. Put end: round before this step.`);
  }

  #end(): void {
    this.#round();
    this.#stage = null;
  }

  #enter(input: string): Transition | undefined {
    const { actor, transitions } = this.#game();
    const { error, state } = actor.view;
    if (error) throw mistake(`the round's map was refused, so there is no game. ${error.message}`);
    if (!awaitsEntry(actor.view)) throw mistake(`the game is over by this step: it was ${state}.`);
    if (/\n/.test(input)) throw mistake("an entry is one line.");
    if ([...input].length > this.#maxInput)
      throw mistake(`an entry is limited to ${this.#maxInput} characters.`);
    transitions.push(...actor.send({ type: "ENTRY", input }, 0));
    return transitions.at(-1);
  }

  #show(changes: Pick<Step, "panes"> & { pointer?: Step["point"] }): void {
    const { start } = this.#round();
    if (start.mode === "race" || start.mode === "lab")
      throw mistake(`a ${start.mode} shows its wall, and has no panes or pointer.`);
    checkPresentation(start, changes.pointer && this.#game().actor, changes);
  }

  #hold({ ask }: Step): void {
    if (ask) throw mistake("a question is asked and answered on the whole turn, so it cannot be held.");
    const { actor, transitions } = this.#game();
    if (heldAt({ view: actor.view, transitions }) === null)
      throw mistake("the last entry made one move, so there is no moment in the middle to hold.");
  }

  async #question({
    outcome = "",
    ending,
    square,
    enemy,
    after = "",
    error,
    shots,
    strict = true,
  }: WrittenAsk): Promise<Question> {
    const { kind } = this.#game().actor.view;
    if (square) return { ask: "square", square };
    if (enemy) return { ask: "enemy", square: enemy, input: after };
    if (ending !== undefined) return { ask: "ending", input: ending };
    if (error === undefined) return { ask: "outcome", input: outcome };
    const found = await this.#maps.fetch(kind, sourceOf(error), this.#withOwn);
    if (!found) throw mistake(`There is no map named ${JSON.stringify(error)} in the library.`);
    return fileQuestion(kind, found.bytes, { shots, strict });
  }

  #answer(question: Question): string | undefined {
    const { actor, map } = this.#game();
    const { view } = actor;
    const input = "input" in question ? question.input : "";
    // This check comes first, because its message for a game that is over is the clearer one.
    if (playsEntry(question) && isOver(view.state)) this.#enter(input);
    const posed = pose({ view, map }, question);
    return answerTo(view.kind, posed, playsEntry(question) ? this.#enter(input) : undefined).answer;
  }

  #expect(expected: string, answer: string | undefined): void {
    const view = answer === undefined ? this.#game().actor.view : null;
    const found = view ? [view.outcome, ...(isOver(view.state) ? [view.state] : [])] : [answer];
    if (!found.includes(expected))
      throw mistake(`the machine gives ${found.join(" and ")}, not ${expected}.`);
  }
}

/**
 * A lesson's file as the steps to store. Throws `BadLesson`, with every mistake that it found.
 * A bundled lesson plays the bundled maps, whatever the instructor's own are named.
 */
export async function rehearse(
  { text, bundled = false }: { text: string; bundled?: boolean },
  { maps, workers }: { maps: MapSources; workers: Workers },
  maxInput: number,
): Promise<Script> {
  // An instructor's own file is read in a worker, because even a short one is slow to read if it has many mistakes.
  const lesson = bundled ? readLesson(text) : await workers.run("lesson", text, true);
  const rehearsal = new Rehearsal(maps, maxInput, !bundled);
  const steps: Step[] = [];
  for (const step of lesson.steps) {
    await pace();
    steps.push(await rehearsal.play(step));
  }
  const mistakes = [...lesson.mistakes, ...rehearsal.mistakes];
  const [first, ...others] = mistakes.sort((a, b) => a.line - b.line || a.column - b.column);
  if (first) throw new BadLesson([first, ...others]);
  return { title: lesson.title, steps };
}
