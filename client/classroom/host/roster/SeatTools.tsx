import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../../shared/class-limits.ts";
import type { RosterRow } from "../../../../shared/classroom.ts";
import SeatLink from "../../SeatLink.tsx";
import { Act, Fold, type HostProps } from "../parts/parts.tsx";
import { TextSetting } from "../parts/TextSetting.tsx";
import { LoopbackWarning } from "../settings/Reach.tsx";

type SeatProps = HostProps & { row: RosterRow };

function HandOver({ session, view, row }: SeatProps): VNode {
  const [token, setToken] = useState<string | null>(null);
  const handOver = async (): Promise<void> =>
    setToken((await session.call<{ token: string }>("POST", `/students/${row.id}/token`)).token);
  return (
    <Fold title="Hand this seat to a device">
      {token ? (
        <>
          <LoopbackWarning view={view} />
          <p>Let {row.name} scan this, or send them the link. Keep it off the projector.</p>
          <SeatLink view={view} token={token} />
        </>
      ) : (
        <>
          <p>Their game and answers go with it, in a locked class too. The device that has it is put out.</p>
          <Act class="primary" run={handOver}>
            Show the seat's QR code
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
  const { id, name, number, typedName, clash } = row;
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
      {clash && (
        <p class="notice warn">
          Another seat has this number, so the marks table puts the two in one row. If they are two people,
          correct a number.
        </p>
      )}
      <HandOver {...props} />
    </>
  );
}
