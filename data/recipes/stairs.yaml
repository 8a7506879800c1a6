name: stairs
aliases: [staircase, stairway]
keywords: [steps, building, flight, treads, spiral staircase, landing]
description: A run of steps, straight, turning or spiral, with or without handrails.
sizes:
  steps: round(8..16)
  w: 0.85..1.4
  rise: 0.16..0.2
  going: 0.24..0.3
  waist: 0.15..0.4
  run: steps*going
  h: steps*rise
define:
  treads:
    - {box: [w, [0, going + 0.02], 0.045], at: [0, 0, rise], step: [0, going, rise], repeat: steps}
  closed:
    - {extrude: [[0, 0], [0, rise], [going, rise], [going + waist, rise], [waist, 0]], plane: yz, depth: w, step: [0, going, rise], repeat: steps}
  stringers:
    - {extrude: [[0, 0], [0.3, 0], [run, h - 0.22], [run, h + 0.05], [run - going, h + 0.05], [0, rise + 0.05]], plane: yz, depth: 0.045, at: [w/2, 0, 0], mirror: x}
  rail:
    - {tube: [[w/2, going/2, rise + 0.9], [w/2, run - going/2, h + 0.9]], radius: 0.025}
    - {box: [0.025, 0.025, [0, 0.9]], at: [w/2, going/2, rise], to: [w/2, run - going/2, h], repeat: steps/(1|1|3)}
variants:
  straight:
    weight: 3
    parts: [{use: closed}, {use: stringers, chance: 0.5}]
  with handrails:
    weight: 3
    parts:
      - one_of: [{use: closed}, {parts: [{use: treads}, {use: stringers}]}]
      - one_of: [{use: rail, mirror: x}, {use: rail, mirror: x}, {use: rail}]
  solid:
    weight: 2
    sizes: {steps: round(3..13), w: 0.9..2}
    parts:
      - {box: [w, [i*going, run], [0, rise]], step: [0, 0, rise], repeat: steps}
  open tread:
    weight: 2
    parts:
      - {use: treads}
      - one_of: [{use: stringers}, {tube: [[0, going/2, 0.05], [0, run - going/2, h - 0.12]], radius: 0.07, square: 1}]
  solid with handrail:
    weight: 2
    sizes: {steps: round(4..14)}
    parts:
      - {box: [w, [i*going, run], [0, rise]], step: [0, 0, rise], repeat: steps}
      - {box: [w, [run, run + w], [0, h]], chance: 0.4}
      - one_of: [{use: rail, mirror: x}, {use: rail}]
  spiral:
    weight: 2
    sizes: {steps: round(12..20), w: 0.7..1.1, twist: 18..32, railed: 0|1|1}
    parts:
      - {cylinder: [0.13, 0.13, [0, h + 0.8*railed]]}
      - repeat: steps
        step: [0, 0, rise]
        turn: [0, 0, i*twist]
        parts:
          - {extrude: [[0, -0.05], [w, -0.05], [w*cos(twist), w*sin(twist)], [0, 0.05]], depth: 0.04, at: [0, 0, rise]}
          - {tube: [[w, 0, rise], [w, 0, rise + 0.9], [w*cos(twist), w*sin(twist), 2*rise + 0.9]], radius: 0.018, when: railed}
  quarter turn:
    weight: 2
    sizes: {steps: round(4..9)}
    parts:
      - {parts: [{use: closed}, {use: rail, chance: 0.5}]}
      - {box: [w, [run, run + w], [h - 0.15, h]]}
      - {parts: [{use: closed}, {use: rail, chance: 0.5}], turn: [0, 0, 90], at: [-w/2, run + w/2, h]}
  switchback:
    weight: 2
    sizes: {steps: round(6..10), railed: 0|1}
    parts:
      - {parts: [{use: closed}, {use: rail, when: railed}]}
      - {box: [[-1.5*w - 0.1, w/2], [run, run + w], [h - 0.15, h]]}
      - {parts: [{use: closed}, {use: rail, when: railed}], turn: [0, 0, 180], at: [-w - 0.1, run, h]}
