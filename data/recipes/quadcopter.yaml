name: quadcopter
aliases: [quadrotor]
parent: drone
keywords: [electronics, aircraft, flying, uav, rotor, fpv]
description: A small body with four arms in a cross, each ending in a motor and a propeller.
sizes: {reach: 0.15..0.28, prop: reach*(0.5..0.66), body: reach*(0.45..0.7), long: 1..1.4, guard: 0}
parts:
  - {ellipsoid: [body, long*body, 0.5*body], square: 0.2..0.7}
  - mirror: xy
    vary: true
    turn: [0, 0, 45]
    parts:
      - {tube: [[0, 0, 0], [reach, 0, 0.05*reach]], radius: [0.08*reach, 0.045*reach]}
      - {cylinder: [0.15*reach, 0.15*reach, [-0.05*reach, 0.2*reach]], at: [reach, 0, 0]}
      - {ellipsoid: [2*prop, 0.22*prop, 0.025*reach], turn: [0, 0, 0..180], at: [reach, 0, 0.2*reach]}
      - {cylinder: [2.1*prop, 2.1*prop, 0.2*reach], open: true, at: [reach, 0, 0.12*reach], when: guard}
variants:
  folding:
    weight: 3
    sizes: {long: 1.8..2.4, body: reach*(0.4..0.5)}
    parts: [{box: [0.5*body, 0.5*body, 0.45*body], round: 0.008, at: [0, -0.45*long*body, -0.2*body]}]
  on skids:
    weight: 3
    parts:
      - {tube: [[0.3*body, -0.2*body, 0], [0.45*reach, -0.4*reach, -0.7*reach], [0.45*reach, 0.4*reach, -0.7*reach], [0.3*body, 0.2*body, 0]], radius: 0.006, mirror: x}
      - {box: [0.3*reach, 0.3*reach, [-0.5*reach, 0]], round: 0.012}
  racing:
    weight: 2
    sizes: {reach: 0.09..0.13, body: 0.4*reach, long: 2..3}
    parts: [{box: [0.035, 0.075, [0, 0.045]], round: 0.005}]
  ducted:
    sizes: {reach: 0.035..0.12, prop: 0.6*reach, guard: 1}
