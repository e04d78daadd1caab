import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Seat } from "../../../shared/classroom.ts";
import { Page } from "../../components/Page.tsx";
import { ApiError, api } from "../../net/api.ts";
import { useRequest } from "../../net/request.ts";
import { Joining } from "../Absent.tsx";

function nameIn(code: string, token: string): Promise<string | null> {
  return api<Seat>("GET", `api/classes/${code}/me`, { token }).then(
    ({ name }) => name,
    (error: unknown) =>
      error instanceof ApiError && [403, 404].includes(error.status) ? null : Promise.reject(error),
  );
}

/** A seat's link was opened in a browser that holds another seat. It asks only if both seats are still good. */
export function WhichSeat({
  code,
  tokens,
  onChoose,
}: {
  code: string;
  tokens: [held: string, linked: string];
  onChoose: (token: string) => void;
}): VNode {
  const [held, linked] = tokens;
  const { value } = useRequest(tokens.join(), () => Promise.all(tokens.map((token) => nameIn(code, token))));
  const [heldName, linkedName] = value ?? [];
  useEffect(() => {
    if (value && !(heldName && linkedName)) onChoose(heldName ? held : linked);
  }, [value]);
  if (!heldName || !linkedName) return <Joining />;
  return (
    <Page title="Which seat?">
      <div class="card stack problem">
        <h1>This browser has another seat</h1>
        <p>
          It is in the class as{" "}
          <b>
            <bdi>{heldName}</bdi>
          </b>
          , and the link is for{" "}
          <b>
            <bdi>{linkedName}</bdi>
          </b>
          . It can hold only one.
        </p>
        <button type="button" class="primary" onClick={() => onChoose(linked)}>
          Change to {linkedName}
        </button>
        <button type="button" onClick={() => onChoose(held)}>
          Stay as {heldName}
        </button>
      </div>
    </Page>
  );
}
