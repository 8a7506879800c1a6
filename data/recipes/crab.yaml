name: crab
keywords: [animal, crustacean, shellfish, sea, beach, claws]
description: A broad, flat shell with four walking legs on each side and two thick claws in front.
sizes:  # The shell is about 0.5 wide.
  w: 0.42..0.58
  l: w*(0.65..0.9)
  h: 0.13..0.21
  leg: 0.45..0.68
  r: 0.02..0.03
  arm: 0.3..0.46
  claw: 0.04..0.062
  fan: 18..28
  rise: -5..25  # How far the thighs point up,
  knee: 40..75  # and how far the knees bend.
  reach: 30..55  # How far forward the arms point,
  elbow: 40..80  # and how far the claws turn in.
  threat: -10..15
  unrest: 10
  unit: 0.1..0.25
parts:
  - {ellipsoid: [w, l, h], square: 0..0.3, scale: unit}
  - scale: unit
    repeat: 4
    mirror: x
    vary: true
    turn: [0, -rise + unrest*(-1..1), (i - 0.7)*fan + unrest*(-0.8..0.8)]
    at: [0.4*w*unit, -0.12*l*unit, -0.02*unit]
    to: [0.27*w*unit, 0.3*l*unit, -0.02*unit]
    sizes:
      s: leg*(1.04 - 0.1*abs(i - 1))
      k: knee + unrest*(-1..1)
      x: 0.42 + 0.3*cos(0.7*k)
      z: -0.3*sin(0.7*k)
    parts:
      - tube: [[0, 0, 0], [0.42*s, 0, 0], [x*s, 0, z*s], [s*(x + 0.28*cos(1.25*k)), 0, s*(z - 0.28*sin(1.25*k))]]
        radius: [r, 1.05*r, 0.8*r, 0.35*r]
        smooth: true
        bend: unrest
  - scale: unit
    turn: [0, -threat + unrest*(-1..1), -reach + unrest*(-1..1)]
    at: [0.3*w*unit, -0.26*l*unit, -0.01*unit]
    mirror: x
    vary: true
    parts:
      - {tube: [[0, 0, 0], [0.55*arm, 0, 0]], radius: 1.25*r, ends: round}
      - turn: [0, unrest*(-1..1), -elbow + unrest*(-1.5..1.5)]
        at: [0.55*arm, 0, 0]
        parts:
          - {tube: [[0, 0, 0], [0.55*arm, 0, 0]], radius: [1.2*r, 0.9*claw, claw, 0.85*claw], ends: round}
          - {tube: [[0.5*arm, 0.4*claw, 0], [0.75*arm, claw, 0], [0.98*arm, claw*(0.2..1), 0]], radius: [0.55*claw, 0.008], mirror: y}
variants:
  standing: {weight: 2}
  flat: {weight: 2, sizes: {rise: -5..10, knee: 10..40}}
  scuttling: {weight: 2, sizes: {unrest: 26, knee: 30..70}}
  reaching: {weight: 2, sizes: {reach: 35..70, elbow: 10..45, arm: 0.4..0.55, unrest: 16}}
  long legged: {sizes: {w: 0.36..0.46, leg: 0.65..0.85, unrest: 16}}
  threatening: {sizes: {threat: 25..55, rise: -25..0, reach: 15..40}}
  big shelled: {sizes: {w: 0.58..0.7, h: 0.18..0.26, leg: 0.42..0.55, claw: 0.06..0.08}}
