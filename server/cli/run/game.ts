import type { NewRound } from "../../../shared/class-http.ts";
import type { NewGame, ServerInfo } from "../../../shared/http.ts";
import type { NewProgramGameBody, ProgramOutput } from "../../../shared/program.ts";
import { UserError } from "../../base/errors.ts";
import { newId } from "../../base/secrets.ts";
import { call, posting, RETRIES } from "../common/call.ts";
import { attend } from "./attend.ts";

/** A program's game, as a server keeps it. */
export interface ProgramGame {
  id: string;
  link: string;
  send(input: string, output: ProgramOutput): Promise<void>;
  /** Resolves with the reason, if the class does not get it. */
  showTo(code: string, instructorKey: string | undefined): Promise<string | undefined>;
  /** Tells its pages that the run has ended. */
  leave(): void;
}

export async function openProgramGame(server: string, body: NewProgramGameBody): Promise<ProgramGame> {
  const { id, token, error } = await call<NewGame>(`${server}/api/programs`, posting(body), 0);
  if (error?.code === "not_found")
    throw new UserError(`The server at ${server} is too old for crowsnest run.`);
  if (error) throw new UserError(error.message);
  const { baseUrl } = await call<ServerInfo>(`${server}/api/server`, {}, RETRIES);
  return {
    id,
    link: `${baseUrl ?? server}/watch/${id}`,
    leave: await attend(server, id, token),
    async send(input, output) {
      const entry = posting({ id: newId(), input, output }, token);
      const { error } = await call(`${server}/api/games/${id}/program`, entry, RETRIES);
      if (error) throw new UserError(error.message);
    },
    async showTo(code, instructorKey) {
      const url = `${server}/api/classes/${encodeURIComponent(code)}/rounds/program`;
      return (await call<NewRound>(url, posting({ game: id }, instructorKey), RETRIES)).error?.message;
    },
  };
}
