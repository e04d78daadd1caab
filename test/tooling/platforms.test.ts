import { readFileSync } from "node:fs";
import { join } from "node:path";
import { minVersion, satisfies } from "semver";
import { expect, test } from "vitest";
import { ROOT } from "../support/server.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("every Node that engines admits is one that all the packages admit", () => {
  const admitted = JSON.parse(read("package.json")).engines.node;
  const versions = [
    ...admitted.split("||").map((range) => minVersion(range).version),
    ...Array.from({ length: 12 }, (_, n) => [`${18 + n}.0.0`, `${18 + n}.99.0`]).flat(),
  ].filter((version) => satisfies(version, admitted));
  const refusing = Object.entries(JSON.parse(read("package-lock.json")).packages)
    .filter(([, { optional, engines }]) => !optional && engines?.node)
    .filter(([, { engines }]) => !versions.every((version) => satisfies(version, engines.node)));
  expect(refusing.map(([name]) => name)).toEqual([]);
});

test("the README's first screen gives the commands that stock PowerShell runs", () => {
  expect(read("README.md").split("\n## ")[0]).toMatch(/PowerShell.*`npm\.cmd`.*`npx\.cmd`/s);
});
