name: floor lamp
aliases: [standard lamp, standing lamp]
parent: lamp
keywords: [lighting, tall, living room, torchiere, arc lamp, reading]
description: A lamp as tall as a person, on a pole or tripod.
sizes: {h: 1.4..1.8, r: 0.16..0.26, shade: 0.22..0.35}
define:
  shade:
    - {cylinder: [2*r, 2*r, [h - shade, h]], taper: 0.55..1, open: true}
    - {ellipsoid: [0.06, 0.06, [h - shade, h - 0.08]]}
  pole:
    - {revolve: [[0.14, 0], [0.14, 0.02], [0.013, 0.03..0.07], [0.013, h - 0.8*shade]]}
  cup:
    - {revolve: [[0.09, -0.14], [0.07, -0.06], [0.025, 0], [0, 0.01]], smooth: true, open: true}
variants:
  shaded:
    weight: 3
    parts:
      - {use: shade}
      - {use: pole}
  uplighter:
    weight: 2
    sizes: {shade: 0.1, h: 1.75..1.85}
    parts:
      - {use: pole}
      - {revolve: [[0.015, h - 0.12], [0.1, h - 0.06], [0.16, h]], wall: 0.004}
  tripod:
    weight: 2
    parts:
      - {use: shade}
      - {tube: [[0, 0, h - shade], [0.33, 0, 0]], radius: 0.014, around: 3}
  arc:
    sizes: {reach: 0.7..1.5}
    parts:
      - {cylinder: [0.36, 0.36, [0, 0.05]]}
      - {tube: [[0, 0, 0], [0, -0.05, 1.3], [0, -0.5*reach, 2.05], [0, -reach, 1.9]], radius: 0.013, smooth: true}
      - {use: cup, scale: [2, 2, 1.4], at: [0, -reach, 1.9]}
  reading:
    sizes: {shade: 0.3}
    parts:
      - {use: pole}
      - {tube: [[0, 0, h - 0.25], [0, -0.35, h]], radius: 0.01}
      - {use: cup, turn: [-25, 0, 0], at: [0, -0.35, h]}
  three spots:
    sizes: {shade: 0}
    parts:
      - {use: pole}
      - {turn: [0, 0, 130*i], at: [0, 0, h - 0.05], step: [0, 0, -0.25], repeat: 3, parts: [{use: cup, turn: [-65, 0, 0], at: [0, -0.02, 0]}]}
  paper column:
    sizes: {shade: 1..1.2}
    parts:
      - {use: pole}
      - {cylinder: [0.26, 0.26, [h - shade, h]], open: true, square: 0|1}
