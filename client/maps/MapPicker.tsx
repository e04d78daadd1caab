import "./picker.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { HouseRules, Kind } from "../../shared/game.ts";
import { FACTS, KINDS } from "../../shared/games/index.ts";
import type { MapList, MapSource } from "../../shared/maps.ts";
import { Board } from "../board/Board.tsx";
import { useAction } from "../components/action.ts";
import { artOf, GAMES, pictureOf } from "../games/index.ts";
import { ApiError, api } from "../net/api.ts";
import { chosenRules } from "./chosen-rules.ts";
import { MapProblem, MendingNews } from "./MapProblem.tsx";
import { FileButton, MapText, useDropAndPaste } from "./OwnMap.tsx";
import { type OwnFile, readWithText, sourceOf, withPasted } from "./own-file.ts";
import { keptMap, useKeeping, useReading } from "./own-map.ts";
import { RuleFields, RulesWarning, Unwinnable } from "./RuleFields.tsx";

export interface MapChoice {
  kind: Kind;
  map: MapSource;
  shots?: number;
  rules: HouseRules;
}

interface PickerProps {
  /** The submit button's text. */
  action: string;
  /** Whatever it throws is shown, and a map error is marked in the file. */
  onSubmit: (choice: MapChoice) => Promise<unknown>;
  initialKind?: Kind;
  /** A map to start with, as from the editor. */
  initialText?: string;
  /** Lists the instructor's own maps too. */
  token?: string;
  /** The route that lists the maps, if not `api/maps`. */
  library?: string;
  /** More fields, above the button. */
  children?: (kind: Kind) => ComponentChildren;
}

/** Library maps go by `map:` and their name. */
type Selection = "random" | "own" | "broken" | `map:${string}`;

interface OptionProps {
  group: string;
  checked: boolean;
  onSelect: () => void;
  children: ComponentChildren;
}

function Option({ group, checked, onSelect, children }: OptionProps): VNode {
  return (
    <label class="option">
      <input type="radio" name={group} checked={checked} onChange={onSelect} />
      {children}
    </label>
  );
}

function KindChoice({ kind, onSelect }: { kind: Kind; onSelect: (kind: Kind) => void }): VNode {
  const group = useId();
  return (
    <fieldset class="kinds" aria-label="Game">
      {KINDS.map((each) => (
        <Option key={each} group={group} checked={each === kind} onSelect={() => onSelect(each)}>
          <span class="kind-picture" aria-hidden="true">
            <Board art={artOf(each)} board={pictureOf(each)} label="" revealed thumbnail />
          </span>
          <b>{FACTS[each].title}</b>
          <small>{GAMES[each].pitch}</small>
        </Option>
      ))}
    </fieldset>
  );
}

/** A form that chooses a game, a map and a shot limit. */
export function MapPicker({ action, onSubmit, token, children, ...start }: PickerProps): VNode {
  const [kept] = useState(() => keptMap(start.initialText));
  const [kind, setKind] = useState(kept?.chosen ? kept.kind : (start.initialKind ?? KINDS[0]));
  const [selection, setSelection] = useState<Selection | null>(
    start.initialText || kept?.chosen ? "own" : null,
  );
  const [own, setOwn] = useState<OwnFile>(kept?.own ?? { text: start.initialText ?? "" });
  const [refused, setRefused] = useState(kept?.refused ?? false);
  const [sent, setSent] = useState(own);
  const [shots, setShots] = useState<number>();
  const [library, setLibrary] = useState<MapList | null>(null);
  const listing = useAction({ retry: true });
  const submitting = useAction();
  const group = useId();
  const loadLibrary = (): Promise<void> =>
    listing.run(async () => setLibrary(await api("GET", start.library ?? "api/maps", { token })));
  useEffect(() => void loadLibrary(), [token]);

  const game = GAMES[kind];
  const { generator } = game;
  const maps = library?.maps.filter((map) => map.kind === kind) ?? [];
  const broken = library?.broken.filter((map) => map.kind === kind) ?? [];
  const faulty = library?.faulty?.filter((map) => map.kind === kind) ?? [];
  const firstMap = maps.find(({ name }) => name === game.firstMap) ?? maps[0];
  const firstName = firstMap?.name ?? game.firstMap;
  const selected = selection ?? (firstName ? `map:${firstName}` : "own");
  const chosen = selected === "own";
  const { reading, fresh, kindToPlay } = useReading({ kind, own: chosen ? own : null, shots }, setKind);
  useKeeping({ kind, own, chosen, refused, handed: start.initialText });
  // A refusal stands until a changed text has been read.
  const mending = refused && !(submitting.error && reading?.own.text === sent.text) ? reading : null;

  function select(next: Selection | null): void {
    setSelection(next);
    submitting.clear();
  }
  function supply(file: OwnFile): void {
    setOwn(file);
    setRefused(false);
    select("own");
  }
  const onText = (text: string): void => supply(withPasted(own, text));
  const onFile = (file: File): void =>
    void submitting.run(async () => supply(await readWithText(file, kind)));
  useDropAndPaste({ onFile, onText });

  const libraryMap = selected.startsWith("map:") ? { name: selected.slice("map:".length) } : null;
  const knownMap = selected === "own" ? sourceOf(own) : libraryMap;

  const fault = faulty.find(({ name }) => name === libraryMap?.name)?.error;

  function mapOf(fields: FormData): MapSource {
    if (knownMap) return knownMap;
    if (selected === "broken") return { name: String(fields.get("broken")) };
    return { random: generator?.options({ difficulty: fields.get("difficulty")?.toString() }) ?? {} };
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    setSent(own);
    void submitting.run(async () => {
      const played = await kindToPlay();
      if (!played) return;
      const limit = FACTS[played].takesShots && { shots };
      await onSubmit({ kind: played, map: mapOf(fields), rules: chosenRules(played), ...limit }).catch(
        (error: unknown) => {
          if (chosen && error instanceof ApiError && error.status === 422) setRefused(true);
          throw error;
        },
      );
    });
  }
  const option = (value: Selection, name: string, detail: string): VNode => (
    <Option key={value} group={group} checked={selected === value} onSelect={() => select(value)}>
      <b>{name}</b>
      <small>{detail}</small>
    </Option>
  );

  return (
    <form class="stack picker" onSubmit={submit}>
      <KindChoice
        kind={kind}
        onSelect={(next) => {
          setKind(next);
          const lapses = selected.startsWith("map:") || (selected === "random" && !GAMES[next].generator);
          select(lapses ? null : selection);
        }}
      />
      <fieldset>
        <legend>Map</legend>
        <div class="maps">
          {maps.map((map) =>
            option(`map:${map.name}`, map.name, `${map.rows} × ${map.cols}${map.private ? ", private" : ""}`),
          )}
          {faulty.map(({ name }) => option(`map:${name}`, name, "has an error"))}
          {generator && option("random", "Random", "a new map")}
          {option("own", "Your own", "file or text")}
          {broken.length > 0 && option("broken", "Broken", "see an error")}
        </div>
      </fieldset>
      {fault && !submitting.error && (
        <p class="notice warn" role="status">
          {fault.message}
        </p>
      )}
      {listing.error && (
        <p class="notice warn" role="alert">
          The library could not be listed. {listing.error.message}{" "}
          <button type="button" class="small" onClick={loadLibrary}>
            Try again
          </button>
        </p>
      )}
      <p class="row muted own-hint">
        <FileButton onFile={onFile} /> or drop or paste a map anywhere here.
      </p>
      {selected === "own" && (
        <MapText own={own} onText={(text) => setOwn({ text, name: own.name, typed: true })} />
      )}
      <RuleFields kind={kind} />
      {libraryMap && <RulesWarning kind={kind} map={libraryMap} token={token} />}
      {fresh && reading?.unwinnable && <Unwinnable kind={kind} />}
      {children?.(kind)}
      {mending ? (
        <MendingNews reading={mending} fresh={fresh} />
      ) : (
        submitting.error && <MapProblem error={submitting.error} text={chosen ? sent.text : undefined} />
      )}
      <div class="row picker-end">
        {selected === "broken" && (
          <label class="field">
            <span>Broken example</span>
            <select name="broken" key={kind}>
              {broken.map(({ name, code }) => (
                <option key={name} value={name}>
                  {code}
                </option>
              ))}
            </select>
          </label>
        )}
        {selected === "random" && generator?.difficulties && (
          <label class="field">
            <span>Difficulty</span>
            <select name="difficulty">
              {generator.difficulties.map((difficulty) => (
                <option key={difficulty}>{difficulty}</option>
              ))}
            </select>
          </label>
        )}
        {FACTS[kind].takesShots && (
          <label class="field">
            <span>Shot limit</span>
            <input
              type="number"
              min={1}
              max={1_000_000}
              placeholder={game.usualShots}
              defaultValue={shots}
              onInput={({ currentTarget: { validity, valueAsNumber } }) => {
                setShots((validity.valid && valueAsNumber) || undefined);
                submitting.clear();
              }}
            />
          </label>
        )}
        <button type="submit" class="primary large push" aria-busy={submitting.busy}>
          {submitting.busy ? "One moment…" : action}
        </button>
      </div>
    </form>
  );
}
