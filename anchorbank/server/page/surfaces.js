// Draws the server's triangles or surfels with WebGL. One context serves every viewer.

import { refusal, unpacked } from "./api.js";

export const DISTANCE = 4; // From the camera to what it looks at, in radii.
const BLUE = [115, 168, 245];

const VERTEX_SHADER = `#version 300 es
uniform mat3 rotation;
uniform vec3 target;
uniform vec2 zoom;
uniform float pixels;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour;
layout(location = 3) in vec2 uv;
layout(location = 4) in float radius;
out vec3 facing, tint;
out vec2 texel;
out float nearness, reach;

void main() {
  vec3 seen = rotation * (position - target);
  float w = 1. - seen.z / ${DISTANCE}.;
  gl_Position = vec4(seen.xy * zoom, -seen.z / 5., w);
  gl_PointSize = max(2. * radius * pixels / w, 2.);
  facing = rotation * normal;
  tint = colour;
  texel = vec2(uv.x, 1. - uv.y);
  nearness = seen.z;
  reach = radius;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D image;
uniform bool textured;
uniform float shading;
in vec3 facing, tint;
in vec2 texel;
in float nearness, reach;
out vec4 pixel;

void main() {
  vec3 n = facing.z < 0. ? -facing : facing;
  vec3 paint = textured ? tint * texture(image, texel).rgb : tint;
  float rise = 0.;
  if (reach > 0.) { // A surfel is a tilted disc, which keeps some width when seen edge-on.
    vec2 offset = (2. * gl_PointCoord - 1.) * vec2(1, -1);
    rise = -dot(n.xy, offset) / max(n.z, .4);
    if (dot(offset, offset) + rise * rise > 1.) discard;
    rise -= .5 * dot(offset, offset); // Where discs overlap, the nearest centre wins.
    n.z += .2;
  }
  n = normalize(n + vec3(0, 0, 1e-6));
  float light = .3 + max(dot(n, vec3(-.26, .42, .34)), 0.) + max(dot(n, vec3(.16, .02, .14)), 0.);
  pixel = vec4(paint * mix(1., light * (1.15 + .14 * nearness), shading), 1);
  gl_FragDepth = .5 - (nearness + rise * reach) / 5.;
}`;

let gl, program;

function start() {
  gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) throw refusal("This browser cannot turn shapes, since it has no WebGL 2.");
  program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ]) {
    const shader = gl.createShader(kind);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.enable(gl.DEPTH_TEST);
}

function setAttribute(location, bytes, size, type) {
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STATIC_DRAW);
  gl.vertexAttribPointer(location, size, type, true, 0, 0);
  gl.enableVertexAttribArray(location);
}

async function loadTexture(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.generateMipmap(gl.TEXTURE_2D);
  return texture;
}

/** Sends a geometry to the graphics card, and gives the means to recolour and to draw it. */
export async function loadSurface({ positions, normals, colours, uvs, radii, batches }) {
  if (!gl || gl.isContextLost()) start();
  const textures = await Promise.all(batches.map(({ texture }) => texture && loadTexture(texture)));
  const vertices = gl.createVertexArray();
  gl.bindVertexArray(vertices);
  setAttribute(0, unpacked(positions), 3, gl.FLOAT);
  setAttribute(1, unpacked(normals), 3, gl.BYTE);
  if (colours) setAttribute(2, unpacked(colours), 3, gl.UNSIGNED_BYTE);
  if (uvs) setAttribute(3, unpacked(uvs), 2, gl.FLOAT);
  if (radii) setAttribute(4, unpacked(radii), 1, gl.FLOAT);
  let shading = colours ? 0.4 : 1;
  const uniform = (name) => gl.getUniformLocation(program, name);

  return {
    /** Three bytes for each vertex. */
    recolour(bytes) {
      gl.bindVertexArray(vertices);
      setAttribute(2, bytes, 3, gl.UNSIGNED_BYTE);
      shading = Math.min(shading, 0.6);
    },

    /** Returns a canvas. `axes` are the camera's, and `pixels` make one radius. */
    draw(width, height, { axes, target, pixels }) {
      if (gl.canvas.width !== width || gl.canvas.height !== height)
        Object.assign(gl.canvas, { width, height });
      gl.viewport(0, 0, width, height);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
      gl.bindVertexArray(vertices);
      gl.vertexAttrib3fv(
        2,
        BLUE.map((channel) => channel / 255),
      );
      gl.uniformMatrix3fv(uniform("rotation"), true, axes.flat());
      gl.uniform3fv(uniform("target"), target);
      gl.uniform2f(uniform("zoom"), (2 * pixels) / width, (2 * pixels) / height);
      gl.uniform1f(uniform("pixels"), pixels);
      gl.uniform1f(uniform("shading"), shading);
      let first = 0;
      batches.forEach(({ count }, number) => {
        gl.uniform1i(uniform("textured"), Boolean(textures[number]));
        gl.bindTexture(gl.TEXTURE_2D, textures[number]);
        gl.drawArrays(radii ? gl.POINTS : gl.TRIANGLES, first, count);
        first += count;
      });
      return gl.canvas;
    },
  };
}
