name: rail
keywords: [bar, fitting, handrail, track, guard, curtain rail, hanging]
description: A long bar on brackets or posts, or a length of track.
sizes: {l: 1..3, r: 0.015..0.025}
variants:
  on wall brackets:
    weight: 3
    parts:
      - {tube: [[-l/2, -0.07, 0], [l/2, -0.07, 0]], radius: r}
      - {at: [-0.42*l, 0, 0], to: [0.42*l, 0, 0], repeat: 2|3, parts: [{tube: [[0, 0, -0.06], [0, -0.07, -0.06], [0, -0.07, 0]], radius: 0.008}, {cylinder: [0.06, 0.06, 0.01], turn: [90, 0, 0], at: [0, 0, -0.06]}]}
  on posts:
    weight: 2
    parts:
      - {tube: [[-l/2, 0, 0], [l/2, 0, 0]], radius: r, at: [0, 0, 1], step: [0, 0, -0.35], repeat: 1|2|3}
      - {cylinder: [2*r, 2*r, [0, 1]], at: [-l/2, 0, 0], to: [l/2, 0, 0], repeat: 2 + l/2}
  balusters:
    weight: 2
    parts:
      - {box: [l, 0.05, 0.04], at: [0, 0, 0.08], to: [0, 0, 0.95], repeat: 2}
      - {box: [0.025, 0.025, [0, 0.95]], at: [-l/2, 0, 0], to: [l/2, 0, 0], repeat: l/0.14}
  track section:
    parts:
      - {extrude: [[-0.07, 0], [0.07, 0], [0.07, 0.012], [0.009, 0.03], [0.009, 0.11], [0.036, 0.12], [0.034, 0.16], [-0.034, 0.16], [-0.036, 0.12], [-0.009, 0.11], [-0.009, 0.03], [-0.07, 0.012]], plane: yz, depth: l}
  channel:
    sizes: {l: 0.4..1.2}
    parts:
      - {box: [l, 0.04, 0.02], without: [top, left, right]}
  hoop:
    sizes: {l: 0.6..1.4}
    parts:
      - {tube: [[l/2, 0, 0], [l/2, 0, 0.75], [l/2 - 0.04, 0, 0.86], [l/2 - 0.15, 0, 0.9], [0, 0, 0.9]], radius: r, mirror: x}
