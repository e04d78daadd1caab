import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ClassList } from "../../shared/class-http.ts";
import { saveFile } from "../browser/save-file.ts";
import { useAction } from "../components/action.ts";
import { Dialog } from "../components/Dialog.tsx";
import { KeepHint } from "../components/KeepHint.tsx";
import { fetchFile } from "../net/files.ts";
import { tokenFor } from "../net/tokens.ts";
import { Trouble } from "./Trouble.tsx";

/** The marks of the chosen classes as one table, with a row for each student number. */
export function TermMarks({ classes, onClose }: Pick<ClassList, "classes"> & { onClose: () => void }): VNode {
  const [chosen, setChosen] = useState<string[]>([]);
  const action = useAction();
  const save = (file: string, label: string): VNode => (
    <button
      type="button"
      disabled={chosen.length === 0}
      onClick={() =>
        action.run(async () =>
          saveFile(await fetchFile(`api/${file}?classes=${chosen}`, tokenFor("instructor")), `term-${file}`),
        )
      }
    >
      {label}
    </button>
  );
  return (
    <Dialog title="Marks of several classes" onClose={onClose}>
      <p>The table has a row for each student number, with its marks added up.</p>
      <div>
        {classes.map(({ code, title, lesson, createdAt }) => (
          <label key={code} class="check">
            <input
              type="checkbox"
              checked={chosen.includes(code)}
              onChange={({ currentTarget }) =>
                setChosen(currentTarget.checked ? [...chosen, code] : chosen.filter((each) => each !== code))
              }
            />
            <span>
              <code>{code}</code> {title ?? lesson}{" "}
              <small class="muted">
                {new Date(createdAt).toLocaleDateString([], { dateStyle: "medium" })}
              </small>
            </span>
          </label>
        ))}
      </div>
      <div class="row">
        {save("marks.xlsx", "Download as Excel")}
        {save("marks.csv", "Download as CSV")}
      </div>
      <KeepHint />
      <Trouble error={action.error} />
    </Dialog>
  );
}
