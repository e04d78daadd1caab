import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_MAP_SIDE } from "../../../shared/map-text.ts";
import type { Difficulty } from "../../../shared/maps.ts";
import type { MapCheck } from "../../../shared/workshop.ts";
import { Alert } from "../../components/Alert.tsx";
import { useAction } from "../../components/action.ts";
import { DIFFICULTIES } from "../../maps/MapPicker.tsx";
import { FileButton, useDropAndPaste } from "../../maps/OwnMap.tsx";
import { type OwnFile, readOwnFile } from "../../maps/own-file.ts";
import { desk } from "./desk.ts";
import { FileReport } from "./Findings.tsx";
import { openFile, randomSheet } from "./files.ts";
import { newSheet, resized, type Sheet } from "./sheet.ts";

function SideField({ label, side }: { label: string; side: "rows" | "cols" }): VNode {
  const sheet = desk.sheet.value;
  return (
    <label class="field">
      <span>{label}</span>
      {/* Not controlled, or a check that arrives would undo the typing. */}
      <input
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = `${sheet.size[side]}`;
        }}
        type="number"
        required
        min={1}
        max={MAX_MAP_SIDE}
        onChange={({ currentTarget }) => {
          if (!currentTarget.reportValidity()) return;
          desk.replace(resized(sheet, { ...sheet.size, [side]: currentTarget.valueAsNumber }));
        }}
      />
    </label>
  );
}

/** The ways to start a map: blank, random or from a file. Each can be undone. */
export function SheetTools(): VNode {
  const sheet = desk.sheet.value;
  const [difficulty, setDifficulty] = useState<Difficulty>("normal");
  const [opened, setOpened] = useState<{ name: string; sheet: Sheet; check: MapCheck } | null>(null);
  const action = useAction();

  const start = (make: () => Sheet | Promise<Sheet>): Promise<void> =>
    action.run(async () => {
      setOpened(null);
      desk.replace(await make());
    });
  async function open(file: OwnFile): Promise<Sheet> {
    const result = await openFile(file, sheet.kind);
    setOpened({ ...result, name: file.name ?? "the pasted text" });
    return result.sheet;
  }
  const onFile = (file: File): void => void start(async () => open(await readOwnFile(file)));
  useDropAndPaste({ onFile, onText: (text) => void start(() => open({ text })) });

  return (
    <section class="card stack" aria-label="Start a map" aria-busy={action.busy}>
      {sheet.kind === "battleship" && (
        <div class="sides">
          <SideField label="Rows" side="rows" />
          <SideField label="Columns" side="cols" />
        </div>
      )}
      <div class="row">
        <button type="button" class="small" onClick={() => start(() => newSheet(sheet.kind, sheet.size))}>
          Blank
        </button>
        <button type="button" class="small" onClick={() => start(() => randomSheet(sheet, difficulty))}>
          Random
        </button>
        {sheet.kind === "pirates" && (
          <select
            aria-label="Difficulty of a random map"
            value={difficulty}
            onChange={(event) => setDifficulty(event.currentTarget.value as Difficulty)}
          >
            {DIFFICULTIES.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        )}
      </div>
      <p class="row muted">
        <FileButton onFile={onFile} /> or drop or paste one.
      </p>
      <Alert text={action.error?.message} />
      {opened?.sheet.kind === sheet.kind && <FileReport {...opened} />}
    </section>
  );
}
