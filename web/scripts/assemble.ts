// Writes the site to target/web: the page with its script and style inlined, the gzipped WebAssembly, the licences, and
// maze-tac-toe.html, which holds all of them in a single file.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";

const SITE = "target/web";
const LICENCES = ["LICENSE", "assets/fonts/Inter-OFL.txt", "assets/fonts/JetBrainsMono-OFL.txt"];

/** Returns the minified bundle of a TypeScript or CSS file and all that it imports. */
function bundle(entry: string, options: BuildOptions = {}): string {
  const target = ["chrome102", "firefox113", "safari16.4"];
  const { outputFiles = [] } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target,
    ...options,
  });
  return outputFiles.map((file) => file.text).join("");
}

function hash(content: string | Buffer, encoding: "base64" | "hex"): string {
  return createHash("sha256").update(content).digest(encoding);
}

const program = gzipSync(readFileSync("target/web-bindings/maze_tac_toe_bg.wasm"), { level: 9 });
// The file's name has a hash of its content, so that a cached page never loads the program of another build.
const name = `maze-tac-toe-${hash(program, "hex").slice(0, 10)}.bin`;
const script = bundle("web/page/main.ts", { define: { PROGRAM: JSON.stringify({ name, bytes: program.length }) } });
const style = bundle("web/page/style.css");
const licences = LICENCES.map((path) => `${path}\n\n${readFileSync(path, "utf8")}`).join("\n\n");

// With this Content Security Policy, the browser runs no other script and makes no request to another host.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${hash(script, "base64")}' 'wasm-unsafe-eval'`,
  `style-src 'sha256-${hash(style, "base64")}'`,
  "connect-src 'self'",
  "img-src data:",
  "base-uri 'none'",
].join("; ");
const icon = `data:image/svg+xml;base64,${readFileSync("assets/art/bessie.svg").toString("base64")}`;
const template = readFileSync("web/page/index.html", "utf8").replace("%POLICY%", policy).replaceAll("%ICON%", icon);
/** Returns `html` with the style and the script inlined, and with `after` placed just after the script. */
const page = (html: string, after: string): string =>
  html
    .replace("<!--STYLE-->", () => `<style>${style}</style>`)
    .replace("<!--SCRIPT-->", () => `<script>${script}</script>${after}`);
/** Returns a script element that holds `text` as data, which the browser does not run. */
const dataBlock = (id: string, text: string): string => `\n<script type="text/plain" id="${id}">${text}</script>`;

const files = {
  "index.html": page(template, ""),
  [name]: program,
  "licences.txt": licences,
  "maze-tac-toe.html": page(
    template.replace("<html", '<html data-single-file="talks"'),
    dataBlock("licences", licences) + dataBlock("program", program.toString("base64")),
  ),
};
rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });
for (const [file, content] of Object.entries(files)) {
  writeFileSync(`${SITE}/${file}`, content);
  console.log(`${SITE}/${file}: ${(Buffer.byteLength(content) / 1e6).toFixed(2)} MB`);
}
