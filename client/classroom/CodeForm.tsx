import type { VNode } from "preact";
import type { SeatKeys } from "../../shared/class-http.ts";
import { CLASS_CODE_LENGTH, SEAT_CODE_LENGTH } from "../../shared/class-limits.ts";
import { navigate, urlOf } from "../browser/navigation.ts";
import { useAction } from "../components/action.ts";
import { ApiError, api } from "../net/api.ts";
import { tidyCode } from "./code.ts";
import { Trouble } from "./Trouble.tsx";

/** The class is looked up first, so that a slip is mended here and not on an error page. A seat's code may follow the class's. */
async function goToClass(typed: string): Promise<void> {
  const [code, seatCode] = [
    tidyCode(typed).slice(0, CLASS_CODE_LENGTH),
    tidyCode(typed).slice(CLASS_CODE_LENGTH),
  ];
  if (code.length < CLASS_CODE_LENGTH || ![0, SEAT_CODE_LENGTH].includes(seatCode.length))
    throw new Error(
      `A class code has ${CLASS_CODE_LENGTH} letters and digits, and a seat's code ${CLASS_CODE_LENGTH + SEAT_CODE_LENGTH}.`,
    );
  await api("GET", `api/classes/${code}`).catch((error: unknown) => {
    const unknown = error instanceof ApiError && error.status === 404;
    throw unknown ? new Error(`No class has the code ${code}. Check it against the projector.`) : error;
  });
  if (!seatCode) return navigate(`join/${code}`);
  const { token } = await api<Pick<SeatKeys, "token">>("POST", `api/classes/${code}/seat`, {
    body: { code: seatCode },
  });
  location.assign(urlOf(`join/${code}#token=${token}`));
}

export function CodeForm(): VNode {
  const action = useAction();
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get("code"));
    void action.run(() => goToClass(typed));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="inline-form">
        <label class="field">
          <span>Class code</span>
          <input
            class="code-input"
            name="code"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterkeyhint="go"
          />
        </label>
        <button type="submit" class="primary">
          Join
        </button>
      </div>
      <Trouble error={action.error} />
    </form>
  );
}
