import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { serve } from "../../support/server.ts";
import { connect } from "../../support/socket.ts";

const create = (server, options = {}) =>
  server.api("POST", "/api/games", { body: { kind: "pirates" }, ...options });

const postAs = async (server, headers) => {
  const sent = request(`${server.url}/api/classes`, { method: "POST", headers }).end();
  const [response] = await once(sent, "response");
  response.resume();
  return response.statusCode;
};

test("without the key, only a direct request to a loopback name starts a class", async () => {
  const server = await serve();
  expect(await postAs(server, { host: "localhost:1" })).toBe(201);
  for (const headers of [
    { host: "rebound.example" },
    { "x-forwarded-for": "127.0.0.1" },
    { forwarded: "for=x" },
  ]) {
    expect(await postAs(server, headers)).toBe(403);
    expect((await server.api("GET", "/metrics", { headers: { via: "proxy" } })).status).toBe(403);
  }
});

test("a page from another origin needs the flag", async () => {
  const server = await serve({ allowOrigin: ["https://course.example"] });
  for (const origin of ["https://other.example", "null", "http://127.0.0.1:1"]) {
    expect((await create(server, { headers: { origin } })).status).toBe(403);
    await expect(connect(server, { origin })).rejects.toThrow("403");
  }
  for (const origin of ["https://course.example", server.url]) {
    expect((await create(server, { headers: { origin } })).headers.get("access-control-allow-origin")).toBe(
      origin,
    );
    await connect(server, { origin });
  }
});

test.each(["https://course.example", "*"])(
  "a page allowed as %s is the instructor only with the key",
  async (allowed) => {
    const server = await serve({ allowOrigin: [allowed] });
    const { code } = (await server.api("POST", "/api/classes")).body;
    const from = (origin, method, path, token = undefined) =>
      server.api(method, path, { headers: { origin }, token });
    for (const [method, path] of [
      ["POST", "/api/classes"],
      ["GET", "/api/classes"],
      ["POST", `/api/classes/${code}/host-token`],
      ["GET", "/metrics"],
    ]) {
      expect((await from("https://course.example", method, path)).status).toBe(403);
      expect((await from("https://course.example", method, path, server.key)).status).toBeLessThan(300);
    }
  },
);
