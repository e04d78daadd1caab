import type { View } from "../../shared/game.ts";
import type { FromClient, ServerMessage } from "../../shared/socket.ts";
import { type GameNews, type LiveGame, noSuchGame } from "../play/live-game.ts";
import { type Broadcaster, Feed, type Reader } from "./feed.ts";
import { frame } from "./frame.ts";
import { Room, type RoomContext, type Visit } from "./room.ts";
import type { Wire } from "./wire.ts";

/** Past this many missing transitions a snapshot stands in. */
const MOST_TO_REPLAY = 1000;

/**
 * A server that has the game's player adds this after its count of spectators, in the note that the other servers
 * read.
 */
const WITH_PLAYER = " player";

export interface GameVisit extends Visit {
  room: GameRoom;
  /** Set for a player. */
  tokenHash: string | undefined;
}

/** Everyone on this server who has joined one game. */
export class GameRoom extends Room<GameVisit> {
  readonly game: LiveGame;
  readonly feed: Feed;
  readonly #stopListening: () => void;
  /** What a crowd that reconnects at once has in common, encoded once. `since` null is the snapshot. */
  #catchUps: { view: View; frames: Map<number | null, Buffer> } | null = null;
  #catchUpsInDemand = false;
  #spectatorsHere = 0;
  #announced = 0;
  /** Undefined until the other servers have been heard from. */
  #playerElsewhere: boolean | undefined;
  /** Whether a program's run is going on, as last told to the room. */
  #running: boolean | undefined;

  constructor(game: LiveGame, broadcaster: Broadcaster, context: RoomContext) {
    super(`game:${game.id}`, context);
    this.game = game;
    this.#playerElsewhere = context.services.log.shared ? undefined : false;
    this.feed = new Feed(broadcaster, () => this.#catchUp(null));
    this.#stopListening = game.listen((news) => this.#relay(news));
  }

  join(wire: Wire, request: FromClient<"join">, tokenHash: string | undefined): GameVisit {
    const { id: game, view } = this.game;
    const role = tokenHash ? "player" : "spectator";
    const { build, services } = this.context;
    const maxInput = tokenHash ? services.limits.maxInput : undefined;
    const program = this.game.history.program ? true : undefined;
    wire.send({
      type: "joined",
      game,
      role,
      seq: view.seq,
      spectators: this.#announced,
      build,
      maxInput,
      program,
    });
    wire.send(this.#catchUp(this.#resumePoint(request)));
    if (!tokenHash) this.#spectatorsHere++;
    const reader: Reader = this.feed.add(wire);
    const visit = this.admit({ room: this, feed: this.feed, reader, tokenHash });
    this.#tellOfRun(visit);
    return visit;
  }

  protected override left(visit: GameVisit): void {
    if (!visit.tokenHash) this.#spectatorsHere--;
    else this.#tellOfRun();
  }

  protected override closed(): void {
    this.#stopListening();
  }

  protected override presenceNote(): string {
    return `${this.#spectatorsHere}${this.#playerHere ? WITH_PLAYER : ""}`;
  }

  protected override hearPresence(otherNotes: string[]): void {
    if (this.#catchUpsInDemand) this.askForBeat();
    else this.#catchUps = null;
    this.#catchUpsInDemand = false;
    this.#playerElsewhere = otherNotes.some((note) => note.endsWith(WITH_PLAYER));
    this.#tellOfRun();
    const spectators = otherNotes.reduce(
      (sum, note) => sum + Number.parseInt(note, 10),
      this.#spectatorsHere,
    );
    if (spectators === this.#announced) return;
    this.#announced = spectators;
    this.feed.publish({ type: "audience", game: this.game.id, spectators });
  }

  get #playerHere(): boolean {
    return this.visits.size > this.#spectatorsHere;
  }

  /** A program's run lasts while its player is joined. Tells everyone of a change, and a newcomer in any case. */
  #tellOfRun(newcomer?: GameVisit): void {
    const running = this.#playerHere || this.#playerElsewhere;
    if (running === undefined || !this.game.exists || !this.game.history.program) return;
    const told = running !== this.#running ? this.visits : newcomer ? [newcomer] : [];
    this.#running = running;
    for (const { reader } of told) this.feed.tell(reader, { type: "run", game: this.game.id, running });
  }

  #resumePoint({ since, sinceTime }: FromClient<"join">): number | null {
    const { history } = this.game;
    if (since === undefined || since > history.view.seq || history.view.seq - since > MOST_TO_REPLAY)
      return null;
    return sinceTime === undefined || sinceTime === history.timeOf(since) ? since : null;
  }

  #catchUp(since: number | null): Buffer {
    const { view, transitions } = this.game.history;
    if (this.#catchUps?.view !== view || this.#catchUps.frames.size > 16) {
      this.#catchUps = { view, frames: new Map() };
    }
    this.#catchUpsInDemand = true;
    this.askForBeat();
    let frames = this.#catchUps.frames.get(since);
    if (!frames) {
      const next = view.next ? [frame({ type: "next", game: view.game, next: view.next })] : [];
      frames =
        since === null
          ? frame({ type: "snapshot", ...view })
          : Buffer.concat([...transitions.slice(since).map(frame), ...next]);
      this.#catchUps.frames.set(since, frames);
    }
    return frames;
  }

  #tellPlayers(message: ServerMessage): void {
    for (const { tokenHash, reader } of this.visits) if (tokenHash) this.feed.tell(reader, message);
  }

  #relay(news: GameNews): void {
    const { id: game } = this.game;
    if (news.type === "gone") {
      const { code, message } = noSuchGame();
      this.dismissAll({ type: "error", code, message, game });
    } else if (news.type === "replaced") this.feed.publish({ type: "snapshot", ...this.game.view });
    else {
      for (const record of news.records) {
        if (record.type === "next" && record.game)
          this.feed.publish({ type: "next", game, next: record.game });
        if (record.type === "next" && !record.game)
          this.feed.publish({ type: "snapshot", ...this.game.view });
        if (record.type === "bot") this.#tellPlayers({ type: "bot", game, pace: record.pace });
        if ("transitions" in record)
          for (const transition of record.transitions) this.feed.publish(transition);
      }
    }
  }
}
