// The canvas, its size, and what the visitor's system prefers.

import { Surface } from "../../target/web-bindings/maze_tac_toe.js";
import { Lack } from "./cover";
import { byId } from "./dom";
import type { AppEvent, Point, Preferences } from "./messages";

/** A 4K screen's. More would only cost a phone or a laptop its frames. */
const MOST_PIXELS = 3840 * 2160;

const QUERIES = {
  isLight: matchMedia("(prefers-color-scheme: light)"),
  reducesMotion: matchMedia("(prefers-reduced-motion: reduce)"),
  isTouch: matchMedia("(pointer: coarse)"),
};

export function preferences(): Preferences {
  const { isLight, reducesMotion, isTouch } = QUERIES;
  return { isLight: isLight.matches, reducesMotion: reducesMotion.matches, isTouch: isTouch.matches };
}

export function onPreferences(changed: () => void): void {
  for (const query of Object.values(QUERIES)) {
    query.addEventListener("change", changed);
  }
}

/** The app's context, with the settings that it would ask for. It is made early, to say at once if there is none. */
export function newCanvas(): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  if (canvas.getContext("webgl2", { antialias: false, alpha: false, depth: false }) === null) {
    throw new Lack(
      "Maze Tac Toe draws with WebGL2, which this browser lacks or has turned off. " +
        "Turn on graphics acceleration in its settings, or try another browser.",
    );
  }
  canvas.setAttribute("aria-hidden", "true");
  return canvas;
}

export class Screen {
  /** The canvas's pixels in a CSS pixel. */
  density = 1;
  canvas: HTMLCanvasElement;
  private longestSide = 0;
  private readonly room = byId("app");

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
  }

  /** Puts a canvas on the page, in place of any before it. */
  async use(canvas: HTMLCanvasElement): Promise<Surface> {
    const surface = await Surface.on(canvas);
    this.canvas.remove();
    this.room.prepend(canvas);
    this.canvas = canvas;
    this.longestSide = surface.longestSide;
    return surface;
  }

  measure(): AppEvent {
    const box = this.room.getBoundingClientRect();
    const [width, height] = [Math.max(box.width, 1), Math.max(box.height, 1)];
    const most = Math.min(this.longestSide / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
    this.density = Math.min(devicePixelRatio, most);
    const pixels = (length: number): number => Math.max(Math.round(length * this.density), 1);
    return { type: "resized", width: pixels(width), height: pixels(height), density: this.density };
  }

  onResize(resized: () => void): void {
    new ResizeObserver(resized).observe(this.room);
    // Moving to another monitor changes the density and nothing else.
    const watchDensity = (): void => {
      const changed = (): void => {
        resized();
        watchDensity();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
    };
    watchDensity();
  }

  pointOf(event: MouseEvent): Point {
    return { x: event.clientX * this.density, y: event.clientY * this.density };
  }
}
