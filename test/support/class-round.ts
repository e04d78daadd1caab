import { startClass } from "./classroom.ts";
import { serve } from "./server.ts";

/** A new server whose class is in a round. `ask` opens a question and gives its id, and `step` closes or changes it. */
export async function classInRound(mode, round = {}) {
  const server = await serve();
  const room = await startClass(server);
  await room.round(mode, round);
  const ask = async (question) => (await room.host("POST", "/ballot", question)).body.ballot.id;
  const step = (name, ballot) => room.host("POST", `/ballot/${name}`, { ballot });
  return { server, room, ask, step };
}
