import { expect, test } from "vitest";
import { CHART_WIDTH, layOutChart } from "../../client/game/statechart/chart-layout.ts";
import { Kind } from "../../shared/game.ts";
import { serve } from "../support/server.ts";

test.each(Kind.options)(
  "the %s statechart has every state and edge, and no state on another",
  async (kind) => {
    const chart = (await (await serve()).api("GET", `/api/machines/${kind}`)).body;
    const { states, edges, height } = layOutChart(chart);
    expect(states.map(({ id }) => id).sort()).toEqual(chart.states.map(({ id }) => id).sort());
    expect(edges.map(({ text }) => text.lines.join(" "))).toEqual(chart.edges.map(({ label }) => label));
    for (const a of states) {
      expect(Math.abs(a.x - CHART_WIDTH / 2) + a.width / 2).toBeLessThan(CHART_WIDTH / 2);
      expect(a.y + a.height / 2).toBeLessThan(height);
      const touches = (b) =>
        Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
      const related = (b) => a.id.startsWith(b.id) || b.id.startsWith(a.id);
      expect(states.filter(touches)).toEqual(states.filter(related));
    }
  },
);
