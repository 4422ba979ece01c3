// WebGL2 calls that wait for the GPU without blocking the page.
"use strict";

const noWebGL2 =
  "This browser has no WebGL2, which the pictures and the device check need. " +
  "Turn on hardware acceleration, or try a recent Chrome, Firefox or Safari. You can still copy the code.";

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function pollUntil(gl, isDone) {
  do {
    await sleep(1);
    if (gl.isContextLost()) {
      throw new Error("The browser took the GPU away from this page.");
    }
  } while (!isDone());
}

/** Resolves once the GPU has done all that it was asked to. */
async function finished(gl) {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  await pollUntil(gl, () => gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED);
  gl.deleteSync(fence);
}

/** A program for drawEveryPixel(). Rejects with the compiler's log. */
async function buildProgram(gl, fragmentSource) {
  const vertexSource = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }`;
  const parallel = gl.getExtension("KHR_parallel_shader_compile");
  const program = gl.createProgram();
  const shaders = [[gl.VERTEX_SHADER, vertexSource], [gl.FRAGMENT_SHADER, fragmentSource]].map(([type, source]) => {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader); // it lives as long as the program
    return shader;
  });
  gl.linkProgram(program);
  await (parallel ? pollUntil(gl, () => gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR)) : finished(gl));
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    const log = gl.getShaderInfoLog(shaders[1]) || gl.getProgramInfoLog(program);
    gl.deleteProgram(program);
    throw new Error(`The shader did not compile here: ${log}`);
  }
  return program;
}

function drawEveryPixel(gl, width, height) {
  gl.viewport(0, 0, width, height);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  return finished(gl);
}
