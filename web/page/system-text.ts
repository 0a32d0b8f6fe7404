// Draws text in the system's fonts, for the writing systems that the app's embedded fonts lack.

import { canReadPixels } from "./dom";

/** How to lay out a text. Lengths are in the canvas's pixels. src/app/web/host.rs writes this as JSON. */
interface TextStyle {
  isBold: boolean;
  isMono: boolean;
  size: number;
  lineHeight: number;
  /** The width at which lines wrap, or null if the app sets none. */
  width: number | null;
  /** The maximum number of lines that the text may take. */
  lines: number;
  isCentred: boolean;
}

/** A text drawn in white on a transparent background. The Rust code reads these fields by name. */
export interface TextBitmap {
  width: number;
  height: number;
  rgba: Uint8Array;
  /** Whether the text did not fit, and so ends in an ellipsis. */
  isCut: boolean;
}

/** The maximum width of a line of text, in pixels. It still fits in the app's smallest texture atlas. */
const MAX_WIDTH = 2000;

/** Draws `text` in the `TextStyle` that `styleJson` holds. Returns undefined if its pixels cannot be read. */
export function drawSystemText(text: string, styleJson: string): TextBitmap | undefined {
  const style: TextStyle = JSON.parse(styleJson);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context === null || !canReadPixels()) {
    return undefined;
  }
  const font = `${style.isBold ? 600 : 400} ${style.size}px ${style.isMono ? "monospace" : "system-ui, sans-serif"}`;
  context.font = font;
  const measure = (line: string): number => Math.ceil(context.measureText(line).width);
  const maxWidth = Math.min(style.width ?? MAX_WIDTH, MAX_WIDTH);
  const { lines, isCut } = wrap(text, style.lines, (line) => measure(line) <= maxWidth);
  const [width, height] = [Math.max(1, ...lines.map(measure)), lines.length * style.lineHeight];
  // Resizing a canvas resets its context, so the font has to be set again.
  Object.assign(canvas, { width, height });
  Object.assign(context, { font, fillStyle: "#fff", textBaseline: "middle", textAlign: "left" });
  for (const [index, line] of lines.entries()) {
    context.fillText(line, style.isCentred ? (width - measure(line)) / 2 : 0, (index + 0.54) * style.lineHeight);
  }
  return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), isCut };
}

/**
 * Breaks `text` into at most `maxLines` lines that each satisfy `fits`, at spaces where it can. If text is left over,
 * the last line ends in an ellipsis and `isCut` is true.
 */
function wrap(text: string, maxLines: number, fits: (line: string) => boolean): { lines: string[]; isCut: boolean } {
  const lines: string[] = [];
  let rest = [...text];
  while (!fits(rest.join("")) && rest.length > 1) {
    const ending = lines.length + 1 >= maxLines ? "…" : "";
    let length = 1;
    while (length + 1 < rest.length && fits(rest.slice(0, length + 1).join("") + ending)) {
      length++;
    }
    if (ending !== "") {
      return { lines: [...lines, rest.slice(0, length).join("") + ending], isCut: true };
    }
    length = rest.lastIndexOf(" ", length) + 1 || length;
    lines.push(rest.slice(0, length).join("").trimEnd());
    rest = rest.slice(length);
  }
  return { lines: [...lines, rest.join("")], isCut: false };
}
