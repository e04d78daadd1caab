import type { Square } from "../../shared/base/grid.ts";
import { sameSquare, sizeOf } from "../../shared/base/grid.ts";
import { motionBetween, type Scene, STILL } from "./art.ts";
import { type Box, FOLLOWED_CELL, type Layout, layOut, squareAt } from "./geometry.ts";
import { drawScene, litSquare } from "./scene.ts";

const GLIDE_MS = 220;
const SHOT_MS = 520;
/** Past this many squares a frame costs too much to animate. */
const MAX_ANIMATED_SQUARES = 4_000;

const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function sameBoard(a: readonly string[], b: readonly string[]): boolean {
  return a === b || (a.length === b.length && a.every((row, index) => row === b[index]));
}

function samePlace(a?: Square | null, b?: Square | null): boolean {
  return a && b ? sameSquare(a, b) : !a && !b;
}

/** Keeps one canvas showing a scene. It draws at most once a frame, and not at all while nothing changes. */
export class Painter {
  layout: Layout | null = null;
  private readonly canvas: HTMLCanvasElement;
  private readonly observer = new ResizeObserver(() => this.resized());
  private readonly stopping = new AbortController();
  private box: Box = { width: 0, height: 0, ratio: 1 };
  private scene: Scene | null = null;
  private zoom: Square | null = null;
  private hover: Square | null = null;
  private motion = STILL;
  private movedAt = 0;
  private request = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    try {
      // This box also changes when the window moves to a screen of another density.
      this.observer.observe(canvas, { box: "device-pixel-content-box" });
    } catch {
      this.observer.observe(canvas);
    }
    const { signal } = this.stopping;
    dark.addEventListener("change", () => this.invalidate(), { signal });
    // A browser prints without waiting for a frame.
    matchMedia("print").addEventListener("change", () => this.resized(), { signal });
    canvas.addEventListener("contextrestored", () => this.invalidate(), { signal });
  }

  stop(): void {
    this.observer.disconnect();
    this.stopping.abort();
    cancelAnimationFrame(this.request);
  }

  show(scene: Scene, zoom: Square | null): void {
    const old = this.scene;
    const moved = !old || old.art !== scene.art || !sameBoard(old.board, scene.board);
    const same =
      !moved &&
      old.overlay === scene.overlay &&
      old.reason === scene.reason &&
      samePlace(old.pointer, scene.pointer) &&
      samePlace(litSquare(old, this.motion), litSquare(scene, this.motion)) &&
      old.revealed === scene.revealed &&
      old.lost === scene.lost;
    if (same && samePlace(old.cursor, scene.cursor) && samePlace(this.zoom, zoom)) return;
    if (moved) {
      const continues = old?.art === scene.art && !scene.thumbnail;
      this.motion = continues ? motionBetween(scene.art, old.board, scene.board) : STILL;
      this.movedAt = performance.now();
    }
    if (!samePlace(old?.cursor, scene.cursor)) this.hover = null;
    this.scene = scene;
    this.zoom = zoom;
    this.invalidate();
  }

  point(square: Square | null): void {
    if (samePlace(this.hover, square)) return;
    this.hover = square;
    this.invalidate();
  }

  squareUnder({ clientX, clientY }: MouseEvent): Square | null {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { ratio } = this.box;
    return this.layout && squareAt(this.layout, (clientX - left) * ratio, (clientY - top) * ratio);
  }

  /** The side of a square in CSS pixels. */
  get squareSize(): number {
    return (this.layout?.cell ?? 0) / this.box.ratio;
  }

  private resized(): void {
    const { clientWidth, clientHeight } = this.canvas;
    const ratio = devicePixelRatio;
    this.box = { width: Math.round(clientWidth * ratio), height: Math.round(clientHeight * ratio), ratio };
    // The style sheet knows how far away the reader is.
    this.box.leastFont = Number.parseFloat(getComputedStyle(this.canvas).fontSize) * ratio;
    this.canvas.width = this.box.width;
    this.canvas.height = this.box.height;
    // Sizing wipes the canvas, and waiting a frame would make it flicker.
    cancelAnimationFrame(this.request);
    this.draw();
  }

  private invalidate(): void {
    this.request ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    this.request = 0;
    const { scene, box, motion, hover } = this;
    const pen = this.canvas.getContext("2d");
    if (!pen || !scene) return;
    pen.clearRect(0, 0, box.width, box.height);
    const size = sizeOf(scene.board);
    this.layout =
      size.cols > 0 && box.width > 0 && box.height > 0
        ? layOut(size, box, !scene.thumbnail, this.zoom, scene.art.follow && FOLLOWED_CELL)
        : null;
    const { layout } = this;
    if (!layout) return;
    const still =
      motion === STILL || reducedMotion.matches || layout.rows * layout.cols > MAX_ANIMATED_SQUARES;
    const elapsed = performance.now() - this.movedAt;
    const progress = still ? 1 : Math.min(1, elapsed / (motion.shot ? SHOT_MS : GLIDE_MS));
    drawScene({ pen, layout, motion, progress }, scene, dark.matches ? "dark" : "light", hover);
    if (progress < 1) this.invalidate();
  }
}
