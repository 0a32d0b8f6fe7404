// Draws text in the system's fonts, for the scripts that the app's own lack.

interface Setting {
  isBold: boolean;
  size: number;
  lineHeight: number;
  width: number | null;
  lines: number;
  isCentred: boolean;
}

export interface Lettering {
  width: number;
  height: number;
  rgba: Uint8Array;
  isCut: boolean;
}

/** What the app's smallest atlas holds. */
const WIDEST = 2000;

export function letter(text: string, json: string): Lettering | undefined {
  const setting: Setting = JSON.parse(json);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context === null) {
    return undefined;
  }
  const font = `${setting.isBold ? 600 : 400} ${setting.size}px system-ui, sans-serif`;
  context.font = font;
  const measure = (line: string): number => Math.ceil(context.measureText(line).width);
  const room = Math.min(setting.width ?? WIDEST, WIDEST);
  const { lines, isCut } = wrap(text, setting.lines, (line) => measure(line) <= room);
  const [width, height] = [Math.max(1, ...lines.map(measure)), lines.length * setting.lineHeight];
  // A new size resets the context.
  Object.assign(canvas, { width, height });
  Object.assign(context, { font, fillStyle: "#fff", textBaseline: "middle", textAlign: "left" });
  for (const [index, line] of lines.entries()) {
    context.fillText(line, setting.isCentred ? (width - measure(line)) / 2 : 0, (index + 0.54) * setting.lineHeight);
  }
  return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), isCut };
}

/** Breaks at a space if there is one, and ends in an ellipsis if there are too few lines. */
function wrap(text: string, most: number, fits: (line: string) => boolean): { lines: string[]; isCut: boolean } {
  const lines: string[] = [];
  let rest = [...text];
  while (!fits(rest.join("")) && rest.length > 1) {
    const ending = lines.length + 1 >= most ? "…" : "";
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
