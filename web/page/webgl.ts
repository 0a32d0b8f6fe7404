// Creates a canvas whose WebGL2 context suits the app on every kind of GPU.

import { ExplainedError } from "./splash";

/** The part of the extension WEBGL_provoking_vertex that the page uses. */
interface ProvokingVertex {
  FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

/**
 * Returns a canvas with a WebGL2 context, set up as the app needs it. Throws if the browser has no WebGL2, so that the
 * visitor learns this without waiting for the download.
 */
export function newCanvas(): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl2", { antialias: false, alpha: false, depth: false });
  if (gl === null) {
    throw new ExplainedError(
      "Maze Tac Toe draws with WebGL2, which this browser lacks or has turned off. " +
        "Turn on graphics acceleration in its settings, or try another browser.",
    );
  }
  // Apple's GPUs take a flat value from a triangle's first corner, and imitate WebGL's last corner slowly. Every corner
  // of the app's triangles has the same flat values, so the picture does not change.
  const corners: ProvokingVertex | null = gl.getExtension("WEBGL_provoking_vertex");
  corners?.provokingVertexWEBGL(corners.FIRST_VERTEX_CONVENTION_WEBGL);
  // wgpu's last copy to the canvas asks for medium precision, which on a phone is 16 bits: too few to name each pixel.
  const setSource = gl.shaderSource.bind(gl);
  gl.shaderSource = (shader, source) =>
    setSource(shader, source.replace("precision mediump float;", "precision highp float; precision highp sampler2D;"));
  canvas.setAttribute("aria-hidden", "true");
  return canvas;
}

export function hasLostContext(canvas: HTMLCanvasElement): boolean {
  return canvas.getContext("webgl2")?.isContextLost() ?? true;
}
