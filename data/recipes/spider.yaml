name: spider
keywords: [animal, arachnid, bug, eight legs, web]
description: A small front body and a round abdomen, with eight long, thin, arched legs.
sizes:  # A leg is about 1 long.
  chest: 0.19..0.27
  belly: 0.3..0.46
  girth: belly*(0.62..0.9)
  leg: 0.75..1.05
  r: 0.014..0.024
  fan: 32..43
  rise: 15..45  # How far the thighs point up,
  knee: 55..90  # and how far the knees bend.
  unrest: 10
  tilt: -10..20  # How far the abdomen points up.
  unit: 0.015..0.06
parts:
  - {ellipsoid: [chest, 1.25*chest, 0.7*chest], scale: unit}
  - {ellipsoid: [girth, [0, belly], girth*(0.75..1)], turn: [tilt, 0, 0], at: [0, 0.42*chest*unit, 0], scale: unit}
  - {tube: [[0.03, -0.5*chest, 0], [0.06, -0.5*chest - 0.08, 0.01], [0.05, -0.5*chest - (0.1..0.18), -0.05]], radius: r, mirror: x, chance: 0.6, scale: unit}
  - scale: unit
    repeat: 4
    mirror: x
    vary: true
    turn: [0, -rise + unrest*(-1..1), (i - 1.55)*fan + unrest*(-0.8..0.8)]
    at: [0.25*chest*unit, -0.3*chest*unit, 0]
    to: [0.25*chest*unit, 0.3*chest*unit, 0]
    sizes:
      l: leg*(0.85 + 0.13*abs(i - 1.5))
      k: knee + unrest*(-1..1)
      x: 0.38 + 0.34*cos(0.8*k)
      z: -0.34*sin(0.8*k)
    parts:
      - tube: [[0, 0, 0], [0.38*l, 0, 0], [x*l, 0, z*l], [l*(x + 0.28*cos(1.2*k)), 0, l*(z - 0.28*sin(1.2*k))]]
        radius: [1.15*r, r, 0.85*r, 0.55*r]
        smooth: true
        bend: unrest
variants:
  standing: {weight: 2}
  flat: {weight: 2, sizes: {rise: 0..20, knee: 20..50, unrest: 14}}
  scrambling: {weight: 2, sizes: {rise: 0..35, knee: 35..80, unrest: 28}}
  on tiptoe: {weight: 2, sizes: {rise: -15..15, knee: 45..70, unrest: 16}}
  abdomen raised: {weight: 3, sizes: {tilt: 20..55, chest: 0.24..0.34, belly: 0.36..0.52, r: 0.018..0.03, rise: -5..30, knee: 40..80, unrest: 18}}
  long legged: {sizes: {leg: 1.1..1.45, r: 0.011..0.018, unrest: 16}}
  heavy: {sizes: {chest: 0.27..0.34, belly: 0.42..0.55, r: 0.024..0.034, rise: 10..30, knee: 40..70}}
  crouching: {sizes: {rise: 40..60, knee: 90..115}}
