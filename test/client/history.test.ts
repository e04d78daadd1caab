import { describe, expect, test } from "vitest";
import { consoleText } from "../../client/game/panels/console-text.ts";
import { ViewHistory } from "../../client/game/session/history.ts";
import { applyTransition, initialView } from "../../shared/view.ts";

/** A game of misses on a square board, with the view after each transition. */
function longGame(length, side = 20) {
  const views = [initialView("g", "battleship", 1)];
  const transitions = Array.from({ length }, (_, index) => ({
    type: "transition",
    game: "g",
    seq: index + 1,
    time: 1,
    from: "playing",
    to: "playing",
    outcome: "miss",
    message: "MISS!",
    status: { shotsLeft: length - index, hits: 0, targets: 1 },
    ...(index === 0
      ? { board: Array(side).fill("~".repeat(side)) }
      : { changes: [[Math.floor(index / side), index % side, "M"]] }),
  }));
  for (const transition of transitions) views.push(applyTransition(views.at(-1), transition));
  const history = new ViewHistory(async (since) => ({
    transitions: transitions.slice(since, since + 70),
    more: since + 70 < length,
  }));
  return { views, transitions, history };
}

describe("a game's history", () => {
  test("gives every moment once the past has joined what arrived while it loaded", async () => {
    const { views, transitions, history } = longGame(300);
    history.reset(views[150]);
    expect(history.viewAt(149)).toBeUndefined();
    const loading = history.loadPast();
    for (const transition of transitions.slice(150)) history.append(transition);
    await loading;
    expect(views.map((_, seq) => history.viewAt(seq))).toEqual(views);
    expect(history.viewAt(301)).toBeUndefined();
  });

  test("starts loading over when a snapshot arrives meanwhile", async () => {
    const { views, history } = longGame(300);
    history.reset(views[100]);
    const loading = history.loadPast();
    history.reset(views[290]);
    await loading;
    expect(history.latest).toEqual(views[290]);
    expect(history.viewAt(200)).toEqual(views[200]);
  });

  test("refuses a gap and a repeat", () => {
    const { views, transitions, history } = longGame(9);
    history.reset(views[5]);
    expect([4, 6, 5].map((index) => history.append(transitions[index]))).toEqual([false, false, true]);
  });

  test("says so if the server has less than the page has seen", async () => {
    const { views, history } = longGame(9);
    history.reset({ ...views[9], seq: 12 });
    await expect(history.loadPast()).rejects.toThrow("no longer has");
  });
});

describe("the console pane's text", () => {
  test("begins with the board for a late joiner", () => {
    const { views, history } = longGame(3, 2);
    history.reset(views[2]);
    const text = "Map:\n~M\n~~\nCaptain, please enter coordinates (2 shots remaining):";
    expect(consoleText(history, views[2])).toMatchObject({ cut: true, blocks: [{ text }] });
  });

  test("keeps only the end of a long game", () => {
    const { views, transitions, history } = longGame(300);
    history.reset(views[0], transitions);
    const { cut, blocks } = consoleText(history, views[300]);
    expect(cut).toBe(true);
    expect(blocks.at(-1).seq).toBe(300);
    expect(blocks.flatMap(({ text }) => text.split("\n")).length).toBeLessThanOrEqual(400);
  });
});
