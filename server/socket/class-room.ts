import type { ClassRole, RosterRow } from "../../shared/classroom.ts";
import { pace } from "../base/pace.ts";
import { noSuchClass } from "../classroom/core/draft.ts";
import { type Seats, seatsOf, studentsIn } from "../classroom/core/state/student.ts";
import type { LiveClass } from "../classroom/live/live-class.ts";
import { askForGame, mustAskForGame } from "../classroom/roster/racers.ts";
import type { Addresses } from "../classroom/views/room-address.ts";
import { hostRows, mayBeIdle, projectorRows, type RowSources } from "../classroom/views/row-views.ts";
import { sceneOf } from "../classroom/views/scene.ts";
import { classView } from "../classroom/views/views.ts";
import { toRefusal } from "../log/services.ts";
import { Attendance } from "./class-attendance.ts";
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
  readonly #channels: Record<ClassRole, ClassChannel>;
  readonly #stopListening: () => void;
  readonly #attendance = new Attendance<ClassVisit>();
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
      student: new ClassChannel(broadcaster, (movers) => this.#draw("student", movers), {
        countsEveryMs: STUDENTS_COUNTS_MS,
      }),
    };
    this.#seatsDue = new Line((visit) => this.#sendSeat(visit), context.services);
    this.#attendance.follow(liveClass.context.round?.number);
    this.#stopListening = liveClass.listen((student) => this.#changed(student));
  }

  join(wire: Wire, identity: Identity): ClassVisit {
    const { services, build } = this.context;
    const channel = this.#channels[identity.role];
    wire.send({
      type: "class_joined",
      class: this.liveClass.code,
      role: identity.role,
      time: services.now(),
      build,
    });
    wire.send(channel.whole());
    const visit = this.admit({ ...identity, room: this, feed: channel.feed, reader: channel.feed.add(wire) });
    if (!visit.student) return visit;
    this.#sendSeat(visit);
    this.#attendance.arrive(visit.student, visit);
    this.#changed(visit.student);
    return visit;
  }

  protected override left(visit: ClassVisit): void {
    if (!visit.student) return;
    this.#attendance.leave(visit.student, visit);
    this.#changed(visit.student);
  }

  protected override closed(): void {
    this.#stopListening();
    if (this.#timer) clearTimeout(this.#timer);
  }

  protected override presenceNote(): string {
    return this.#attendance.note;
  }

  /**
   * This is called every second or so, so it also rechecks who is stuck and whether the laptop's addresses have
   * changed.
   */
  protected override hearPresence(otherNotes: string[]): void {
    for (const seat of this.#attendance.hear(otherNotes)) this.#changed(seat);
    const now = this.context.services.now();
    const { racing, context } = this.liveClass;
    const games = this.liveClass.gamesIn(context.round);
    for (const seat of (racing && context.round?.seats.keys()) || [])
      if (mayBeIdle(games(seat), now)) this.#changed(seat);
    this.#seatsDue.add(this.#seatsPutOff);
    this.#scheduleBatch();
    this.askForBeat();
  }

  #draw(role: ClassRole, movers: Movers): Picture {
    const { context } = sceneOf(this.liveClass.snapshot, role);
    const roster = context.students;
    const view = classView(this.liveClass, role, this.#addresses);
    if (role === "student") return { view, rows: null, rowless: [], roster };
    const sources: RowSources = {
      context,
      round: context.round,
      games: this.liveClass.gamesIn(context.round),
      isOnline: (seat) => this.#attendance.isOnline(seat),
      hasAttended: (seat) => this.#attendance.hasAttended(seat),
      now: this.context.services.now(),
    };
    const rows: RosterRow[] = [];
    const rowless: string[] = [];
    for (const seats of movers === "anyone" ? studentsIn(roster) : this.#studentsOf(movers)) {
      const theirs = role === "host" ? hostRows(sources, seats) : projectorRows(sources, seats);
      rows.push(...theirs);
      if (theirs.length < seats.length)
        for (const { id } of seats) if (id !== theirs[0]?.id) rowless.push(id);
    }
    return { view, rows, rowless, roster };
  }

  #studentsOf(seats: Iterable<string>): Set<Seats> {
    const { students } = this.liveClass.context;
    const found = new Set<Seats>();
    for (const id of seats) {
      const seat = students.get(id);
      if (seat) found.add(seatsOf(students, seat));
    }
    return found;
  }

  /** With `mover`, nothing has changed but that student's vote, game or presence. */
  #changed(mover?: string): void {
    this.#attendance.follow(this.liveClass.context.round?.number);
    if (mover === undefined) this.#movers = "anyone";
    else if (this.#movers !== "anyone") this.#movers.add(mover);
    this.#scheduleBatch();
  }

  #scheduleBatch(): void {
    this.#timer ??= setTimeout(
      async () => {
        // A full redraw waits its turn, since many classes may need one at once. A batch of moves is small, so it goes
        // at once.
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
    if (movers === "anyone") this.#seatsDue.add(this.visits);
    else this.#seatsDue.add(this.#visitsChangedBy(movers, racing && !context.ballot));
  }

  /** A move in a race changes nothing of a seat, unless its student has another that the move may overrule. */
  *#visitsChangedBy(movers: Iterable<string>, onlyMoves: boolean): Generator<ClassVisit> {
    for (const seats of this.#studentsOf(movers)) {
      if (onlyMoves && seats.length === 1 && !seats[0].removed) continue;
      for (const { id } of seats) yield* this.#attendance.visitsOf(id);
    }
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
    if (mustAskForGame(context, student)) {
      this.liveClass.journal
        .submit((draft) => askForGame(draft, student.id))
        .catch(() => this.#seatsPutOff.add(visit));
    }
    const seat = this.liveClass.seatOf(student);
    const text = JSON.stringify(seat);
    if (text === visit.seat) return;
    visit.seat = text;
    visit.feed.tell(visit.reader, { type: "seat", class: code, ...seat });
  }
}
