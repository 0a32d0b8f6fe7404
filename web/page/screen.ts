// Creates the canvas, tracks its size, and reads the visitor's system preferences.

import { Surface } from "../../target/web-bindings/maze_tac_toe.js";
import { byId } from "./dom";
import type { AppEvent, Point, Preferences } from "./messages";
import { hasLostContext } from "./webgl";

/** The maximum number of pixels in the canvas, as on a 4K screen. More would only slow a phone or a laptop down. */
const MAX_PIXELS = 3840 * 2160;

const QUERIES = {
  isLight: matchMedia("(prefers-color-scheme: light)"),
  reducesMotion: matchMedia("(prefers-reduced-motion: reduce)"),
  isTouch: matchMedia("(pointer: coarse)"),
};

export function preferences(): Preferences {
  const { isLight, reducesMotion, isTouch } = QUERIES;
  return { isLight: isLight.matches, reducesMotion: reducesMotion.matches, isTouch: isTouch.matches };
}

export function onPreferencesChange(changed: () => void): void {
  for (const query of Object.values(QUERIES)) {
    query.addEventListener("change", changed);
  }
}

export class Screen {
  /** The number of canvas pixels along one CSS pixel. */
  density = 1;
  canvas: HTMLCanvasElement;
  /** The greatest width or height that the GPU allows the canvas, in pixels. */
  private longestSide = 0;
  private readonly appElement = byId("app");

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
  }

  /** Puts `canvas` on the page in place of the previous one, and returns the surface that the app draws on. */
  async use(canvas: HTMLCanvasElement): Promise<Surface> {
    const surface = await Surface.on(canvas);
    this.canvas.remove();
    this.appElement.prepend(canvas);
    this.canvas = canvas;
    this.longestSide = surface.longestSide;
    return surface;
  }

  /** Whether the canvas has lost its WebGL context, and waits to be replaced. */
  get isLost(): boolean {
    return hasLostContext(this.canvas);
  }

  /** Updates `density`, and returns the event that tells the app the size to draw at. */
  measure(): AppEvent {
    const box = this.appElement.getBoundingClientRect();
    const [width, height] = [Math.max(box.width, 1), Math.max(box.height, 1)];
    const maxDensity = Math.min(this.longestSide / Math.max(width, height), Math.sqrt(MAX_PIXELS / (width * height)));
    this.density = Math.min(devicePixelRatio, maxDensity);
    const pixels = (length: number): number => Math.max(Math.round(length * this.density), 1);
    return { type: "resized", width: pixels(width), height: pixels(height), density: this.density };
  }

  /** Calls `resized` whenever the app's area changes its size or its pixel density. */
  onResize(resized: () => void): void {
    new ResizeObserver(resized).observe(this.appElement);
    // Moving to another monitor can change the density alone, which the ResizeObserver does not report.
    const watchDensity = (): void => {
      const changed = (): void => {
        resized();
        watchDensity();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
    };
    watchDensity();
  }

  /** Returns the position of a mouse or pointer event, in the canvas's pixels. */
  pointOf(event: MouseEvent): Point {
    return { x: event.clientX * this.density, y: event.clientY * this.density };
  }
}
