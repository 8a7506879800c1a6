name: spring
keywords: [machine part, coil, wire, suspension, compression, tension]
description: A wire wound into a helix, open or tight, with plain ends, hooks or legs.
sizes: {r: 0.004..0.05, wire: r*(0.09..0.18), pitch: r*(0.55..0.95), turns: round(5..10), shrink: 0, l: turns*pitch}
parts:
  - repeat: turns
    step: [0, 0, pitch]
    sizes: {a: r*(1 - shrink*i/turns), s: r*shrink/turns/12, z: pitch/12}
    radius: wire
    ends: open
    tube:
      - [a, 0, 0]
      - [0.866*(a - s), 0.5*(a - s), z]
      - [0.5*(a - 2*s), 0.866*(a - 2*s), 2*z]
      - [0, a - 3*s, 3*z]
      - [-0.5*(a - 4*s), 0.866*(a - 4*s), 4*z]
      - [-0.866*(a - 5*s), 0.5*(a - 5*s), 5*z]
      - [6*s - a, 0, 6*z]
      - [-0.866*(a - 7*s), -0.5*(a - 7*s), 7*z]
      - [-0.5*(a - 8*s), -0.866*(a - 8*s), 8*z]
      - [0, 9*s - a, 9*z]
      - [0.5*(a - 10*s), -0.866*(a - 10*s), 10*z]
      - [0.866*(a - 11*s), -0.5*(a - 11*s), 11*z]
      - [a - 12*s, 0, pitch]
variants:
  compression:
    weight: 4
    parts: [{ring: r, radius: wire, to: [0, 0, l], repeat: 2, chance: 0.6}]
  extension:
    weight: 2
    sizes: {wire: r*(0.14..0.2), pitch: 2.1*wire, turns: round(12..18)}
    parts: [{ring: r, radius: wire, sweep: 300, turn: [90, 0, 0], at: [0, 0, -0.6*r]}, {ring: r, radius: wire, sweep: 300, turn: [-90, 0, 0], at: [0, 0, l + 0.6*r]}]
  conical: {sizes: {shrink: 0.5..0.65, turns: 5|6, pitch: 0.45*r, wire: 0.07*r}}
  torsion:
    sizes: {pitch: 2.2*wire, turns: round(3..7)}
    parts: [{tube: [[r, 0, 0], [r, -4*r, 0]], radius: wire}, {tube: [[r, 0, l], [r, 4*r, l]], radius: wire}]
  heavy: {sizes: {r: 0.05..0.08, wire: 0.13*r, turns: 4|5|6, pitch: r*(0.65..0.9)}}
  long: {sizes: {turns: round(12..16), pitch: r*(0.5..0.7)}}
