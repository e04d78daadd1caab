import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The programs that some suites need, with Debian's and Homebrew's names for them. */
export const PROGRAMS = {
  browser: {
    variable: "CHROME_PATH",
    // The shell has no windows to draw, and so is lighter.
    names: [
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
    ],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
    suites: "the browser tests",
    apt: "chromium",
    brew: "--cask google-chrome",
  },
  firefox: {
    variable: "FIREFOX_PATH",
    names: ["firefox-esr", "firefox"],
    places: [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ],
    suites: "the Firefox tests",
    apt: "firefox-esr",
    brew: "--cask firefox",
  },
  webkit: {
    variable: "WEBKIT_DRIVER_PATH",
    names: ["WebKitWebDriver"],
    places: [],
    suites: "the WebKit tests",
    apt: "webkit2gtk-driver",
  },
  xvfb: {
    variable: "XVFB_PATH",
    names: ["Xvfb"],
    places: [],
    suites: "the WebKit tests",
    apt: "xvfb",
  },
  redis: {
    variable: "REDIS_SERVER_PATH",
    names: ["redis-server", "valkey-server"],
    places: [],
    suites: "the Redis and several-server tests",
    apt: "redis-server",
    brew: "redis",
  },
  nginx: {
    variable: "NGINX_PATH",
    names: ["nginx"],
    places: ["/usr/sbin/nginx"],
    suites: "the proxy tests",
    apt: "nginx-light",
    brew: "nginx",
  },
  bubblewrap: {
    variable: "BWRAP_PATH",
    names: ["bwrap"],
    places: [],
    suites: "the tests of marking in a sandbox",
    apt: "bubblewrap",
  },
  java: {
    variable: "JAVAC_PATH",
    names: ["javac"],
    places: [],
    suites: "the tests of Java programs",
    apt: "default-jdk-headless",
    brew: "openjdk",
  },
  c: {
    variable: "CC_PATH",
    names: ["gcc", "cc"],
    places: [],
    suites: "the tests of C programs",
    apt: "build-essential",
    brew: "gcc",
  },
  cpp: {
    variable: "CXX_PATH",
    names: ["g++", "c++"],
    places: [],
    suites: "the tests of C++ programs",
    apt: "g++",
    brew: "gcc",
  },
  python: {
    variable: "PYTHON_PATH",
    names: ["python3"],
    places: [],
    suites: "the tests of Python programs",
    apt: "python3",
    brew: "python",
  },
};

export function findProgram(key) {
  const { variable, names, places } = PROGRAMS[key];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) =>
    folders.flatMap((dir) => [join(dir, name), join(dir, `${name}.exe`)]),
  );
  return [process.env[variable], ...onPath, ...places].find((path) => path && existsSync(path));
}

/** For `describe.skipIf`. The quick tests do without every program. Under CI, a missing one fails its suite. */
export function lacks(...keys) {
  if (process.env.QUICK_TESTS) return true;
  return process.env.CI !== "true" && keys.some((key) => !findProgram(key));
}
