import type { ClassRole } from "../../shared/classroom.ts";
import { pace } from "../base/pace.ts";
import { noSuchClass } from "../classroom/core/draft.ts";
import type { LiveClass } from "../classroom/live/live-class.ts";
import { hostRow, mayBeIdle, projectorRow } from "../classroom/views/row-views.ts";
import { type Addresses, classView } from "../classroom/views/views.ts";
import { toRefusal } from "../log/services.ts";
import { ClassChannel, type Movers, type Picture } from "./class-channel.ts";
import type { Broadcaster } from "./feed.ts";
import { Line } from "./line.ts";
import { Room, type RoomContext, type Visit } from "./room.ts";
import type { Wire } from "./wire.ts";

/** However much happens, each screen gets one batch in this time. */
const BATCH_MS = 80;
/** Drawing a hall of thousands at once would hold up every socket, so its rows take a few batches. */
const MOST_ROWS_IN_A_BATCH = 600;
const STUDENTS_COUNTS_MS = 500;
const SEAT_BYTES = 512;

export interface Identity {
  role: ClassRole;
  student?: string;
  tokenHash?: string;
}

export interface ClassVisit extends Visit, Identity {
  room: ClassRoom;
  /** The seat as last sent. */
  seat?: string;
}

/** Everyone on this server who has joined one class. */
export class ClassRoom extends Room<ClassVisit> {
  readonly liveClass: LiveClass;
  readonly #addresses: Addresses;
  readonly #channels: Record<ClassRole | "wall", ClassChannel>;
  readonly #stopListening: () => void;
  /** How many connections each student has. */
  readonly #onlineHere = new Map<string, number>();
  #onlineElsewhere = new Set<string>();
  #timer: NodeJS.Timeout | null = null;
  #lastBatch = 0;
  #movers: Set<string> | "anyone" = "anyone";
  readonly #rowsDue = new Set<string>();
  /** Those whose seat may have changed, and those who were too slow to be sent it. */
  readonly #seatsDue: Line<ClassVisit>;
  readonly #seatsPutOff = new Set<ClassVisit>();

  constructor(liveClass: LiveClass, broadcaster: Broadcaster, addresses: Addresses, context: RoomContext) {
    super(`class:${liveClass.code}`, context);
    this.liveClass = liveClass;
    this.#addresses = addresses;
    this.#channels = {
      host: new ClassChannel(broadcaster, (movers) => this.#draw("host", movers)),
      projector: new ClassChannel(broadcaster, (movers) => this.#draw("projector", movers)),
      wall: new ClassChannel(broadcaster, (movers) => this.#draw("projector", movers), {
        boardChanges: true,
      }),
      student: new ClassChannel(broadcaster, (movers) => this.#draw("student", movers), {
        countsEveryMs: STUDENTS_COUNTS_MS,
      }),
    };
    this.#seatsDue = new Line((visit) => this.#sendSeat(visit), context.services);
    this.#stopListening = liveClass.listen((student) => this.#changed(student));
  }

  join(wire: Wire, identity: Identity, boardChanges = false): ClassVisit {
    const { services, build } = this.context;
    const channel = this.#channels[identity.role === "projector" && boardChanges ? "wall" : identity.role];
    wire.send({
      type: "class_joined",
      class: this.liveClass.code,
      role: identity.role,
      time: services.now(),
      build,
    });
    wire.send(channel.whole());
    const visit = this.admit({ ...identity, room: this, feed: channel.feed, reader: channel.feed.add(wire) });
    if (visit.student) this.#sendSeat(visit);
    if (visit.student) this.#count(visit.student, 1);
    return visit;
  }

  protected override left({ student }: ClassVisit): void {
    if (student) this.#count(student, -1);
  }

  protected override closed(): void {
    this.#stopListening();
    if (this.#timer) clearTimeout(this.#timer);
  }

  protected override presenceNote(): string {
    return [...this.#onlineHere.keys()].join(" ");
  }

  /** Also the beat by which "stuck" and the laptop's addresses are looked at again. */
  protected override hearPresence(otherNotes: string[]): void {
    const before = this.#onlineElsewhere;
    this.#onlineElsewhere = new Set(otherNotes.flatMap((note) => note.split(" ")));
    const now = this.context.services.now();
    const racing = this.liveClass.racing;
    for (const id of this.liveClass.context.students.keys()) {
      const cameOrWent = before.has(id) !== this.#onlineElsewhere.has(id);
      if (cameOrWent || (racing && mayBeIdle(this.liveClass.raceGameOf(id), now))) this.#changed(id);
    }
    this.#seatsDue.add(this.#seatsPutOff);
    this.#scheduleBatch();
    this.askForBeat();
  }

  #count(student: string, change: 1 | -1): void {
    const connections = (this.#onlineHere.get(student) ?? 0) + change;
    if (connections > 0) this.#onlineHere.set(student, connections);
    else this.#onlineHere.delete(student);
    this.#changed(student);
  }

  #draw(role: ClassRole, movers: Movers): Picture {
    const { context } = this.liveClass;
    const view = classView(this.liveClass, role, this.#addresses);
    if (role === "student") return { view, rows: null, roster: context.students };
    const now = this.context.services.now();
    const students =
      movers === "anyone"
        ? context.students.values()
        : movers.flatMap((id) => context.students.get(id) ?? []);
    const rows = Array.from(students, (student) => {
      const online = this.#onlineHere.has(student.id) || this.#onlineElsewhere.has(student.id);
      const game = this.liveClass.raceGameOf(student.id);
      return role === "host"
        ? hostRow(context, context.round, student, online, game, now)
        : projectorRow(context.round, student, online, game);
    });
    return { view, rows, roster: context.students };
  }

  /** With `mover`, nothing has changed but that student's vote, game or presence. */
  #changed(mover?: string): void {
    if (mover === undefined) this.#movers = "anyone";
    else if (this.#movers !== "anyone") this.#movers.add(mover);
    this.#scheduleBatch();
  }

  #scheduleBatch(): void {
    this.#timer ??= setTimeout(
      async () => {
        // Many classes may turn at once. A batch of moves is small, and must not wait behind more of them.
        if (this.#movers === "anyone") await pace();
        if (this.visits.size === 0) return;
        this.#timer = null;
        this.#lastBatch = performance.now();
        try {
          this.#sendBatch();
        } catch (error) {
          toRefusal(error, this.context.services);
        }
      },
      Math.max(0, this.#lastBatch + BATCH_MS - performance.now()),
    ).unref();
  }

  #sendBatch(): void {
    const { code, context, exists, racing } = this.liveClass;
    if (!exists) {
      this.dismissAll({ type: "error", code: "not_found", message: noSuchClass().message, class: code });
      return;
    }
    const movers = this.#movers;
    if (movers === "anyone") this.#dismissRevoked();
    this.#movers = new Set();
    for (const id of movers === "anyone" ? context.students.keys() : movers) this.#rowsDue.add(id);
    const drawn = [...this.#rowsDue].slice(0, MOST_ROWS_IN_A_BATCH);
    for (const id of drawn) this.#rowsDue.delete(id);
    const held = Object.values(this.#channels).map((channel) => channel.update(drawn));
    if (held.includes(true) || this.#rowsDue.size > 0) this.#scheduleBatch();
    // A move in a race changes nothing of its student's seat.
    if (movers === "anyone") this.#seatsDue.add(this.visits);
    else if (movers.size > 0 && !racing)
      this.#seatsDue.add([...this.visits].filter(({ student }) => movers.has(student ?? "")));
  }

  #dismissRevoked(): void {
    const { code, context } = this.liveClass;
    for (const visit of this.visits) {
      const student = context.students.get(visit.student ?? "");
      const revoked = visit.student
        ? student?.tokenHash !== visit.tokenHash
        : visit.tokenHash && !this.liveClass.isHost(visit.tokenHash);
      if (revoked)
        this.dismiss(visit, {
          type: "error",
          code: "forbidden",
          message: student
            ? "The host has handed this seat to another device."
            : "You are no longer in this class.",
          class: code,
        });
    }
  }

  #sendSeat(visit: ClassVisit): void {
    const { code, context } = this.liveClass;
    const student = context.students.get(visit.student ?? "");
    this.#seatsPutOff.delete(visit);
    if (!student || student.tokenHash !== visit.tokenHash || !this.visits.has(visit)) return;
    if (visit.reader.skipping || !visit.reader.wire.hasRoomFor(SEAT_BYTES))
      return void this.#seatsPutOff.add(visit);
    const seat = this.liveClass.seatOf(student);
    const text = JSON.stringify(seat);
    if (text === visit.seat) return;
    visit.seat = text;
    visit.feed.tell(visit.reader, { type: "seat", class: code, ...seat });
  }
}
