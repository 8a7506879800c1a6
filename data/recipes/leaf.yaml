name: leaf
aliases: [leaves]
keywords: [plant, foliage, tree, autumn, maple, oak, nature]
description: A thin blade on a short stalk, oval, lobed or narrow.
sizes: {l: 0.06..0.2, w: l*(0.45..0.7), fold: 3..22}
define:
  half:
    - {extrude: [[0, 0], [0.3, 0.08], [0.5, 0.35], [0.38, 0.68], [0, 1]], depth: 0.0006, scale: [w, l, 1]}
parts:
  - {tube: [[0, -l*(0.15..0.35), 0.03*l], [0, 0, 0], [0, 0.7*l, 0]], radius: [0.011*l, 0.004*l]}
variants:
  oval:
    weight: 3
    parts:
      - {use: half, turn: [0, -fold, 0], mirror: x}
  maple:
    weight: 2
    parts:
      - {extrude: [[0, 0], [0.38, -0.05], [0.3, 0.12], [0.58, 0.42], [0.45, 0.44], [0.48, 0.68], [0.17, 0.52], [0.2, 0.8], [0.1, 0.78], [0, 1]], depth: 0.0006, scale: [l, l, 1], turn: [0, -fold/2, 0], mirror: x}
  narrow:
    weight: 2
    sizes: {w: l*(0.16..0.3)}
    parts:
      - {use: half, turn: [0, -fold, 0], mirror: x}
  oak:
    parts:
      - {extrude: [[0, 0], [0.25, 0.18], [0.15, 0.27], [0.45, 0.42], [0.22, 0.5], [0.5, 0.68], [0.2, 0.74], [0.25, 0.9], [0, 1]], depth: 0.0006, scale: [w, l, 1], turn: [0, -fold, 0], mirror: x}
  heart:
    sizes: {l: 0.08..0.4}
    parts:
      - {extrude: [[0, 0], [0.15, -0.12], [0.35, -0.08], [0.46, 0.18], [0.33, 0.58], [0, 1]], depth: 0.0006, scale: [l, l, 1], turn: [0, -fold, 0], mirror: x}
  compound:
    parts:
      - {parts: [{use: half, mirror: x}], scale: [0.3, 0.36, 1], turn: [0, 0, -65 + 35*f], at: [0, 0.05*l, 0], to: [0, 0.7*l, 0], repeat: 4, mirror: x}
  arching:
    sizes: {l: 0.3..0.9}
    parts:
      - {tube: [[0, 0, 0], [0, 0.35*l, 0.12*l], [0, 0.7*l, 0.08*l], [0, l, -0.12*l]], radius: [0.02*l, 0.15*l, 0.13*l, 0.01*l], flatten: [1, 0.02, 0.02], smooth: true}
