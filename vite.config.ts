import { join } from "node:path";
import { build, defineConfig, type Plugin } from "vite";
import { compression } from "vite-plugin-compression2";

/** A downloaded replay holds its script and its styles, so they are built again as one file each. */
const takeHome: Plugin = {
  name: "take-home",
  apply: "build",
  async closeBundle() {
    const { root, build: pages } = this.environment.config;
    await build({
      configFile: false,
      root,
      logLevel: "warn",
      build: {
        outDir: join(pages.outDir, "take-home"),
        emptyOutDir: true,
        lib: {
          entry: "take-home/main.tsx",
          formats: ["iife"],
          name: "crowsnest",
          fileName: () => "page.js",
          cssFileName: "page",
        },
        rolldownOptions: { checks: { bundlerTimings: false } },
      },
    });
  },
};

export default defineConfig({
  root: "client",
  // Relative URLs let the pages live under any path prefix.
  base: "./",
  logLevel: "warn",
  plugins: [compression({ algorithms: ["gzip", "brotliCompress"], include: /\.(js|css|svg)$/ }), takeHome],
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // One file for all that draws a game compresses better than a dozen, and every page with a board needs it.
      output: {
        codeSplitting: {
          groups: [
            // What the first script needs stays out of that file.
            { name: "shell", tags: ["$initial"], priority: 1 },
            { name: "game", test: /client[\\/]game[\\/](GameScreen|GameStage)\.tsx/ },
          ],
        },
      },
    },
  },
});
