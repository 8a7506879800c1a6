name: bird
keywords: [animal, wings, beak, sparrow, pigeon, gull, eagle, crow, parrot, goose]
description: A plump body with a small beaked head and a tail, on spread wings or perched on two thin legs.
sizes:  # The body is about 0.5 long.
  body: 0.46..0.6
  girth: 0.15..0.22
  neck: 0.04..0.12
  crane: 5..30  # How far the neck points up.
  head: 0.09..0.12
  beak: 0.05..0.1
  tail: 0.18..0.32
  fan: 0.06..0.15
  wing: 0.55..0.8
  chord: 0.22..0.34
  flap: 0..25
  wrist: -5..25
  sweep: 0.05..0.35
  posture: 0
  leg: 0
  flying: leg == 0
  unit: 0.25..0.7
parts:
  - scale: unit
    turn: [-posture, 0, 0]
    parts:
      - {ellipsoid: [girth, girth, body], taper: 0.65, scale: 1.1, turn: [-90, 0, 0]}
      - sizes: {y: -0.4*body - neck*cos(crane), z: neck*sin(crane) + 0.02}
        parts:
          - {tube: [[0, -0.3*body, 0], [0, y, z]], radius: [0.32*girth, 0.3*head, 0.34*head]}
          - turn: [posture + (0..20), 0, 0]
            at: [0, y, z]
            parts:
              - {ellipsoid: [0.9*head, 1.25*head, head]}
              - {tube: [[0, -0.4*head, 0], [0, -0.6*head - beak, -0.01]], radius: [0.22*head, 0.004]}
      - {extrude: [[-0.04, 0], [0.04, 0], [fan, 0.85*tail], [0, tail*(0.8..1.1)], [-fan, 0.85*tail]], depth: 0.02, turn: [-10..10, 0, 0], at: [0, 0.38*body, 0]}
      - {ellipsoid: [0.22*girth, 0.9*body, 0.6*girth], turn: [0, 0, 14], at: [0.36*girth, 0.15*body, 0.01], mirror: x, when: 1 - flying}
  - scale: unit
    when: flying
    turn: [0, -flap, 0]
    at: [0.2*girth*unit, -0.1*body*unit, 0.2*girth*unit]
    mirror: x
    parts:
      - {extrude: [[0, -0.4*chord], [0.48*wing, -0.6*chord], [0.48*wing, 0.45*chord], [0, 0.55*chord]], depth: 0.025}
      - extrude: [[0, -0.6*chord], [0.3*wing, 0.4*sweep*wing - 0.5*chord], [0.55*wing, sweep*wing - 0.2*chord], [0.35*wing, 0.5*sweep*wing + 0.25*chord], [0, 0.45*chord]]
        depth: 0.016
        turn: [0, wrist, 0]
        at: [0.47*wing, 0, 0]
  - {tube: [[0.03, 0.15*body, -0.3*girth], [0.04, 0.5*body, -girth*(0.5..1)]], radius: 0.011, mirror: x, when: flying, chance: 0.5, scale: unit}
  - scale: unit
    when: leg
    at: [0.22*girth*unit, 0.03*unit, -0.35*girth*unit]
    mirror: x
    parts:
      - {tube: [[0, 0, 0], [0, 0.03, -0.4*leg], [0, -0.01, -leg]], radius: [0.035, 0.011, 0.01]}
      - {at: [0, -0.01, -leg], parts: [{tube: [[0, 0, 0], [0.04, -0.07, 0]], radius: 0.008, around: 3, arc: -60}]}
variants:
  gliding: {weight: 3}
  wings raised: {weight: 2, sizes: {flap: 25..60, wrist: 0..40}}
  perched:
    weight: 2
    sizes: {girth: 0.22..0.3, head: 0.13..0.17, posture: 20..45, leg: 0.13..0.22, fan: 0.03..0.08, tail: 0.22..0.42}
  soaring: {weight: 2, sizes: {wing: 0.8..1.15, chord: 0.22..0.4, sweep: 0..0.2, flap: 0..18}}
  short winged: {weight: 2, sizes: {wing: 0.42..0.58, girth: 0.18..0.25, flap: -20..35, sweep: 0.2..0.55}}
  goose: {sizes: {neck: 0.2..0.34, crane: 0..20, tail: 0.1..0.18, flap: -25..35}}
  duck:
    sizes: {girth: 0.27..0.34, neck: 0.18..0.32, crane: 65..85, head: 0.12..0.15, tail: 0.1..0.16, posture: 0..15, leg: 0.08..0.2}
  wading:
    sizes: {girth: 0.2..0.26, neck: 0.3..0.45, crane: 45..70, head: 0.07..0.09, beak: 0.1..0.18, tail: 0.1..0.16, posture: 10..25, leg: 0.42..0.6}
