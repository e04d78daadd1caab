import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

export default defineConfig({
  root: "client",
  // Relative URLs let the pages live under any path prefix.
  base: "./",
  logLevel: "warn",
  plugins: [compression({ algorithms: ["gzip", "brotliCompress"], include: /\.(js|css|svg)$/ })],
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
