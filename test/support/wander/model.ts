// Follows a class from outside, as its room does, and checks the six rules of docs/architecture.md after each action.
import { expect } from "vitest";
import { applyTransition, initialView } from "../../../shared/view.ts";
import { classOn, startClass } from "../classroom.ts";
import { tableOf } from "../record.ts";
import { choiceFor, requestFor, send } from "./actions.ts";

/** Actions after which a question may still be open, and so must be. */
const LEAVE_BALLOT_OPEN = ["back", "answer", "tally", "again", "mend", "reopen", "restart"];
const NOT_THE_PICTURE = { revision: 0, baseUrl: null };

/** The game at each `seq`, with the entry that was played from there. */
async function stepsOf(server, game, kind) {
  const { transitions } = (await server.api("GET", `/api/games/${game}/transitions`)).body;
  let view = initialView(game, kind, 0);
  const steps = [];
  for (const transition of [...transitions, undefined]) {
    steps.push({ position: JSON.stringify([view.board, view.status]), entry: transition?.entry });
    if (transition) view = applyTransition(view, transition);
  }
  return steps;
}

/** What the projector shows of a lesson's press, or null outside a demo. */
async function pictureOn(server, { round, lesson, ballot, result }) {
  if (round?.mode !== "demo" || round.endedAt) return null;
  const steps = await stepsOf(server, round.game, round.kind);
  const { panes, pointer, showing } = round;
  const { position } = steps.at(showing ?? -1);
  return { panes, pointer, position, say: lesson.say, asks: ballot?.question.ask, answer: result?.answer };
}

/** Gives a lesson straight through, and notes what the room sees at each press. */
export async function rehearsed(server, kind, text) {
  const room = await startClass(server);
  const { last } = (await room.host("PUT", "/lesson", { text })).body.lesson;
  const lesson = { kind, text, asking: [], pictures: [null] };
  for (let at = 0; at < last; at++) {
    const view = (await room.host("POST", "/lesson/next", { at })).body;
    if (view.ballot) lesson.asking.push(at + 1);
    lesson.pictures.push(await pictureOn(server, view));
  }
  return lesson;
}

/** `site` has `server(n)`, which picks one of its servers, `restart(n)`, and the number of its `writes()`. */
export async function wander(site, lesson, actions) {
  let server = site.server(0);
  let room = await startClass(server);
  const students = [await room.join(), await room.join(), await room.join()];
  await room.host("PUT", "/lesson", { text: lesson.text });

  /** The open ballot, with the votes that were acknowledged. */
  let open = null;
  const answered = students.map(() => 0);
  /** The questions and entries whose outcome the room could see, and the questions that were marked. */
  const [seen, marked] = [new Set(), new Set()];
  let now = await look();

  async function look() {
    // The outline is read from the store, so this server has then heard what another has done.
    await room.host("GET", "/lesson");
    const [shown, projector, phone] = await Promise.all(
      [room.token, undefined, students[0].token].map(async (token) => (await room.as(token)("GET", "")).body),
    );
    const lookingBack = shown.host.lesson.lookingBack;
    // A phone that looks back with the room is shown closed questions.
    const ballot = lookingBack && phone.lesson.at === shown.lesson.at ? null : phone.ballot;
    return { shown, projector, phone, ballot, lookingBack };
  }

  async function nameOf({ question, entry, after }, { round, lesson }) {
    const { ask, square, choose, file } = question;
    if (!["outcome", "ending", "enemy"].includes(ask))
      return { name: JSON.stringify([ask, square, choose, file, choose && lesson.code?.text]) };
    const { position } = (await stepsOf(server, round.game, round.kind))[after];
    return { name: JSON.stringify([ask, square, position, entry]), played: position + entry };
  }

  async function checkAnswersAreKept({ name }, status) {
    if (!open || now.ballot?.id === open.id) return;
    expect(status, "a refusal closed the ballot").toBeLessThan(400);
    expect(LEAVE_BALLOT_OPEN, "the ballot was closed").not.toContain(name);
    if (name !== "withdraw" && open.voters.size > 0) {
      if (open.name) marked.add(open.name);
      if (!open.repeat) for (const index of open.voters) answered[index]++;
    }
    open = null;
  }

  async function checkScoredOnce() {
    const { ballot, phone } = now;
    if (!ballot || open) return;
    open = { id: ballot.id, voters: new Set(), repeat: ballot.question?.repeat };
    if (!ballot.question || ballot.question.poll) return;
    Object.assign(open, await nameOf(ballot, phone));
    const isKnown = seen.has(open.name) || seen.has(open.played) || marked.has(open.name);
    expect(Boolean(open.repeat), `whether ${open.name} is a repeat`).toBe(isKnown);
  }

  async function noteWhatTheRoomSees(view) {
    const { round, result } = view;
    if (result?.question) seen.add((await nameOf(result, view)).name);
    if (round?.mode !== "demo") return;
    for (const { position, entry } of await stepsOf(server, round.game, round.kind))
      if (entry !== undefined) seen.add(position + entry);
  }

  async function checkPicture() {
    const { lesson: shown } = now.projector;
    const expected = lesson.pictures[shown.at];
    if (!expected || shown.offScript) return;
    const { panes, position, say } = expected;
    const picture = await pictureOn(server, now.projector);
    // A question that was revealed by hand has moved the game on from where its press left it.
    expect(picture).toMatchObject(
      expected.asks && !picture?.asks ? { panes, say } : { panes, position, say },
    );
    if (expected.answer) expect(picture.answer).toBe(expected.answer);
  }

  async function checkAtRest() {
    const writes = site.writes();
    const { shown } = await look();
    expect([site.writes(), shown.revision], "writes with nobody touching").toEqual([
      writes,
      now.shown.revision,
    ]);
    if (now.lookingBack || !shown.round?.game || shown.round.endedAt) return;
    expect((await server.api("GET", `/api/games/${shown.round.game}`)).body.next).toBeFalsy();
  }

  async function answer(n) {
    const { ballot, phone } = now;
    const index = n % students.length;
    if (!ballot) return 200;
    const choice = choiceFor(ballot, phone.round?.kind, n >> 2);
    const { status, body } = await room.seatOf(students[index]).vote(ballot.id, choice);
    if (status === 200) open.voters.add(index);
    else if (!ballot.closed) expect(body.error.message).toMatch(/not one of this ballot's choices/);
    return status;
  }

  async function lookAndReturn(n) {
    const { at } = now.shown.lesson;
    const far = Math.min(at, 1 + (n % 3));
    for (let press = at; press > at - far; press--)
      await noteWhatTheRoomSees((await room.host("POST", "/lesson/back", { at: press })).body);
    for (let press = at - far; press < at; press++) await room.host("POST", "/lesson/next", { at: press });
    const { projector, phone } = await look();
    expect({ ...projector, ...NOT_THE_PICTURE }).toEqual({ ...now.projector, ...NOT_THE_PICTURE });
    expect({ ...phone, ...NOT_THE_PICTURE }).toEqual({ ...now.phone, ...NOT_THE_PICTURE });
    return 200;
  }

  async function perform(action) {
    if (action.name === "answer") return answer(action.n);
    if (action.name === "restart") return 200;
    if (action.name === "lookAndReturn") return lookAndReturn(action.n);
    return (await send(server, room, requestFor(action, { ...now, ballot: now.ballot?.id, lesson }))).status;
  }

  for (const action of actions) {
    if (action.name === "restart") await site.restart(action.n);
    server = site.server(action.n);
    room = classOn(server, room.code, room.token);
    const [before, writes] = [now, site.writes()];
    const status = await perform(action);
    now = await look();

    expect(status).toBeLessThan(500);
    if (status >= 400) expect(site.writes(), "writes by a refusal").toBe(writes);
    if (action.name === "back") expect(now.shown.host.rounds).toEqual(before.shown.host.rounds);
    await checkAnswersAreKept(action, status);
    await checkScoredOnce();
    await noteWhatTheRoomSees(now.projector);
    await checkPicture();
    await checkAtRest();
    if (open) expect(now.ballot.answers).toBeLessThanOrEqual(open.voters.size);
    expect((await tableOf(room, "marks.csv")).map((row) => Number(row.answered))).toEqual(answered);
  }
}
