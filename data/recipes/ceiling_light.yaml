name: ceiling light
aliases: [ceiling lamp]
parent: light
keywords: [lighting, ceiling, flush mount, fluorescent, panel, downlight]
description: A shallow light fixed close against a ceiling.
sizes: {r: 0.14..0.25}
variants:
  dome:
    weight: 3
    parts:
      - {revolve: [[0, -r*(0.5..0.7)], [0.55*r, -0.45*r], [0.92*r, -0.15*r], [r, -0.12*r], [r, 0]]}
  drum:
    weight: 2
    parts:
      - {cylinder: [2*r, 2*r, [-(0.04..0.14), 0]], square: 0|0|0.95}
  batten:
    weight: 2
    sizes: {l: 1.2..1.5}
    parts:
      - {box: [l, 0.14..0.25, [-0.04, 0]]}
      - {tube: [[-0.48*l, 0.04, -0.06], [0.48*l, 0.04, -0.06]], radius: 0.018, mirror: y}
  panel:
    weight: 2
    parts:
      - {box: [0.6|1.2, 0.6, [-(0.02..0.08), 0]]}
  bowl on a stem:
    parts:
      - {revolve: [[0, -0.25], [0.6*r, -0.22], [r, -0.14]], wall: 0.006, smooth: true}
      - {revolve: [[0.012, -0.25], [0.012, -0.04], [0.07, 0]]}
  spot bar:
    sizes: {l: 0.5..0.9}
    parts:
      - {box: [l, 0.05, [-0.025, 0]]}
      - {at: [-0.4*l, 0, 0], to: [0.4*l, 0, 0], repeat: 3|4, vary: true, parts: [{cylinder: [0.012, 0.012, [-0.08, 0]]}, {cylinder: [0.07, 0.07, 0.1], taper: 0.6, turn: [-50..50, -25..25, 0], at: [0, 0, -0.1]}]}
