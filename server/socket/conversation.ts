import { ClientMessage, type FromClient, type FromServer } from "../../shared/socket.ts";
import type { Caller } from "../access/access.ts";
import type { AppParts } from "../access/parts.ts";
import { Refusal } from "../base/errors.ts";
import { pace } from "../base/pace.ts";
import { hashToken } from "../base/secrets.ts";
import { validate } from "../base/validate.ts";
import { noSuchClass } from "../classroom/core/draft.ts";
import { canonicalCode } from "../classroom/live/classes.ts";
import { castVote } from "../classroom/live/voting.ts";
import { toRefusal } from "../log/services.ts";
import { noSuchGame } from "../play/live-game.ts";
import type { ClassVisit } from "./class-room.ts";
import type { GameVisit } from "./game-room.ts";
import type { Visit } from "./room.ts";
import type { Rooms } from "./rooms.ts";
import type { Wire } from "./wire.ts";

type Subject = Pick<FromServer<"error">, "game" | "id" | "class" | "ballot">;

/** The fields by which a client matches a refusal to what it sent, even if the rest was unreadable. */
function subjectOf(message: unknown): Subject {
  const fields = typeof message === "object" && message !== null ? Object.entries(message) : [];
  const named = ([key, value]: [string, unknown]): boolean =>
    ["game", "id", "class", "ballot"].includes(key) && typeof value === "string";
  return Object.fromEntries(fields.filter(named));
}

function parseJson(text: string | null): unknown {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What one connection's messages mean. */
export class Conversation {
  readonly #wire: Wire;
  readonly #caller: Caller;
  readonly #app: AppParts;
  readonly #rooms: Rooms;
  readonly #games = new Map<string, GameVisit>();
  /** Made on demand, because most connections are a game's spectators. */
  #classes: Map<string, ClassVisit> | undefined;

  constructor(wire: Wire, caller: Caller, app: AppParts, rooms: Rooms) {
    this.#wire = wire;
    this.#caller = caller;
    this.#app = app;
    this.#rooms = rooms;
  }

  /** `text` is null for a binary message. Returns a promise if later messages must wait for this one. */
  hear(text: string | null, withinRate: boolean): Promise<void> | undefined {
    const json = parseJson(text);
    const refuse = (error: unknown): void => {
      const { code, message } = toRefusal(error, this.#app.services);
      this.#wire.send({ type: "error", code, message, ...subjectOf(json) });
    };
    try {
      if (!withinRate) throw this.#tooFast();
      if (json === undefined) throw new Refusal("bad_message", "Expected one JSON object in a text message.");
      return this.#dispatch(validate(ClientMessage, json), refuse)?.catch(refuse);
    } catch (error) {
      refuse(error);
    }
  }

  /** Sends whatever this connection's rooms still owe it. */
  flush(): void {
    for (const { feed, reader } of this.#visits()) feed.flush(reader);
  }

  end(): void {
    for (const visit of this.#visits()) visit.room.leave(visit);
  }

  #visits(): Visit[] {
    return [...this.#games.values(), ...(this.#classes?.values() ?? [])];
  }

  #dispatch(message: ClientMessage, refuse: (error: unknown) => void): Promise<void> | undefined {
    switch (message.type) {
      case "join":
        return this.#join(message);
      case "command":
        return this.#takeCommand(message, refuse);
      case "leave":
        this.#leave(this.#games, message.game);
        break;
      case "join_class":
        return this.#joinClass(message);
      case "vote":
        this.#vote(message).catch(refuse);
        break;
      case "leave_class":
        this.#leave(this.#classes, canonicalCode(message.class));
        break;
      case "ping":
        // A pong then also proves that nothing stored before the ping is still on its way.
        this.flush();
        this.#wire.send({ type: "pong" });
        break;
    }
  }

  async #join(request: FromClient<"join">): Promise<void> {
    if (!this.#games.has(request.game)) this.#checkJoins();
    const caller = this.#callerWith(request.token);
    const { game, role } = await this.#app.access.game(request.game, caller);
    if (caller.tokenHash && !role) throw new Refusal("forbidden", "This token does not play this game.");
    if (!game.exists) throw noSuchGame();
    if (!this.#wire.open) return;
    // The new visit comes first, so that the room is not closed and opened again in between.
    const visit = this.#rooms.ofGame(game).join(this.#wire, request, caller.tokenHash);
    this.#leave(this.#games, game.id);
    this.#games.set(game.id, visit);
  }

  /** Later messages wait only while the command is held back, and not for it to be stored. */
  #takeCommand(request: FromClient<"command">, refuse: (error: unknown) => void): Promise<void> | undefined {
    const visit = this.#games.get(request.game);
    if (!visit?.tokenHash) throw new Refusal("forbidden", "Join this game with its player's token first.");
    const { tokenHash } = visit;
    this.#app.access.allowRequest(tokenHash);
    const play = (): void => void this.#command(request, visit, tokenHash).catch(refuse);
    const delay = this.#app.access.slowOwnMoves(this.#caller, visit.room.game);
    if (delay) return delay.then(play);
    play();
  }

  async #command(
    { game, id, input, after }: FromClient<"command">,
    visit: GameVisit,
    tokenHash: string,
  ): Promise<void> {
    const seq = await visit.room.game.command({ id, input, after }, { tokenHash });
    const { feed, reader } = this.#games.get(game) ?? visit;
    feed.tell(reader, { type: "ack", game, id, seq });
  }

  async #joinClass(request: FromClient<"join_class">): Promise<void> {
    if (!this.#classes?.has(canonicalCode(request.class))) this.#checkJoins();
    // A whole hall may come back at once.
    await pace();
    const caller = this.#callerWith(request.token);
    const { liveClass, role, student } = await this.#app.access.class(request.class, caller);
    if (caller.tokenHash && role === "projector")
      throw new Refusal("forbidden", "This token is not in this class.");
    if (!liveClass.exists) throw noSuchClass();
    if (!this.#wire.open) return;
    const identity = { role, student: student?.id, tokenHash: caller.tokenHash };
    const visit = this.#rooms.ofClass(liveClass).join(this.#wire, identity);
    this.#leave(this.#classes, liveClass.code);
    this.#classes = (this.#classes ?? new Map()).set(liveClass.code, visit);
  }

  async #vote(request: FromClient<"vote">): Promise<void> {
    const visit = this.#classes?.get(canonicalCode(request.class));
    if (!visit?.student || !visit.tokenHash)
      throw new Refusal("forbidden", "Join this class with a student's token first.");
    this.#app.access.allowRequest(visit.tokenHash);
    const { liveClass } = visit.room;
    this.#wire.send({
      type: "voted",
      class: liveClass.code,
      ...(await castVote(liveClass, visit.student, request)),
    });
  }

  #leave(visits: Map<string, Visit> | undefined, key: string): void {
    const visit = visits?.get(key);
    visit?.room.leave(visit);
    visits?.delete(key);
  }

  #callerWith(token: string | undefined): Caller {
    return token === undefined ? this.#caller : { ...this.#caller, tokenHash: hashToken(token) };
  }

  #checkJoins(): void {
    const { maxJoins } = this.#app.services.limits;
    if (this.#games.size + (this.#classes?.size ?? 0) < maxJoins) return;
    throw new Refusal("limit", `One connection is limited to ${maxJoins} joined games (--max-joins).`);
  }

  #tooFast(): Refusal {
    const { messageRate, messageBurst } = this.#app.services.limits;
    const limit = `${messageRate} a second, in bursts of ${messageBurst} (--message-rate)`;
    return new Refusal("rate_limited", `Too many messages: the limit is ${limit}.`);
  }
}
