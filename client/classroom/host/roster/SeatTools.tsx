import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SeatKeys } from "../../../../shared/class-http.ts";
import { MAX_NAME_LENGTH } from "../../../../shared/class-limits.ts";
import type { RosterRow } from "../../../../shared/classroom.ts";
import SeatLink from "../../SeatLink.tsx";
import { Act, Fold, type HostProps } from "../parts/parts.tsx";
import { TextSetting } from "../parts/TextSetting.tsx";
import { LoopbackWarning } from "../settings/Reach.tsx";

type SeatProps = HostProps & { row: RosterRow };

function HandOver({ session, view, row }: SeatProps): VNode {
  const [keys, setKeys] = useState<SeatKeys | null>(null);
  const handOver = async (): Promise<void> =>
    setKeys(await session.call<SeatKeys>("POST", `/students/${row.id}/token`));
  return (
    <Fold title="Hand this seat to a device">
      {keys ? (
        <>
          <LoopbackWarning view={view} />
          <p>Let {row.name} scan this or type the code. Keep it off the projector.</p>
          <SeatLink view={view} keys={keys} />
        </>
      ) : (
        <>
          <p>Their game and answers go with it, in a locked class too. The device that has it is put out.</p>
          <Act class="primary" run={handOver}>
            Show the seat's code
          </Act>
        </>
      )}
    </Fold>
  );
}

function isTooLong(name = ""): boolean {
  return [...name].length > MAX_NAME_LENGTH;
}

/** The name that a student typed, while it waits for the host's word. */
export function HeldName({ session, row: { id, name, typedName } }: SeatProps): VNode | null {
  if (!typedName) return null;
  const choose = (chosen: string): Promise<void> =>
    session.call("PATCH", `/students/${id}`, { name: chosen });
  const tooLong = isTooLong(typedName);
  return (
    <div class="notice warn stack">
      <p>
        They typed “<bdi>{typedName}</bdi>”,{" "}
        {tooLong
          ? `which is over ${MAX_NAME_LENGTH} characters. Shorten it below.`
          : "which the filter doubts."}
      </p>
      <div class="row">
        {!tooLong && (
          <Act class="small primary" run={() => choose(typedName)}>
            Allow it
          </Act>
        )}
        <Act class="small" run={() => choose(name)}>
          Keep {name}
        </Act>
      </div>
    </div>
  );
}

/** Corrects who sits in a seat, and gives it back to them. */
export function SeatTools(props: SeatProps): VNode {
  const { session, view, row } = props;
  const { id, name, number, typedName, nameInMarks } = row;
  const change = (body: object): Promise<void> => session.call("PATCH", `/students/${id}`, body);
  return (
    <>
      <TextSetting
        label="Name"
        value={(isTooLong(typedName) && typedName) || name}
        action="Rename"
        save={(text) => change({ name: text })}
      />
      {(number || view.settings.askNumber) && (
        <TextSetting
          label="Student number"
          value={number ?? ""}
          action="Change"
          save={(text) => change({ number: text.trim() || null })}
        />
      )}
      {nameInMarks && <p class="muted">The marks are under the name of their first seat, {nameInMarks}.</p>}
      <HandOver {...props} />
    </>
  );
}
