/** Which of a class's seats are connected, here or to another server, and which have been since the round began. */
export class Attendance<Visit> {
  readonly #visits = new Map<string, Set<Visit>>();
  #elsewhere = new Set<string>();
  /** The seats that have lost a connection during the round. A phone that sleeps keeps its tile. */
  readonly #left = new Set<string>();
  #round: number | undefined;

  /** What the other servers are told. */
  get note(): string {
    return [...this.#visits.keys()].join(" ");
  }

  isOnline(seat: string): boolean {
    return this.#visits.has(seat) || this.#elsewhere.has(seat);
  }

  hasAttended(seat: string): boolean {
    return this.isOnline(seat) || this.#left.has(seat);
  }

  visitsOf(seat: string): Iterable<Visit> {
    return this.#visits.get(seat) ?? [];
  }

  arrive(seat: string, visit: Visit): void {
    this.#visits.set(seat, (this.#visits.get(seat) ?? new Set()).add(visit));
  }

  leave(seat: string, visit: Visit): void {
    const visits = this.#visits.get(seat);
    visits?.delete(visit);
    if (visits?.size === 0) this.#visits.delete(seat);
    this.#left.add(seat);
  }

  /** Takes the other servers' notes, and gives the seats that came or went. */
  hear(notes: readonly string[]): string[] {
    const [before, now] = [this.#elsewhere, new Set(notes.flatMap((note) => note.split(" ")))];
    this.#elsewhere = now;
    const went = [...before].filter((seat) => !now.has(seat));
    for (const seat of went) this.#left.add(seat);
    return went.concat([...now].filter((seat) => !before.has(seat)));
  }

  /** A new round begins with those who are connected. */
  follow(round: number | undefined): void {
    if (round !== this.#round) this.#left.clear();
    this.#round = round;
  }
}
