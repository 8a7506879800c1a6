name: ant
keywords: [insect, bug, animal, six legs, termite]
description: Head, thorax and a larger abdomen in a row, with six thin jointed legs and two feelers.
sizes:  # Body length is about 1.
  head: 0.17..0.24
  thorax: 0.26..0.36
  chest: 0.11..0.17
  belly: 0.33..0.46
  girth: 0.2..0.28
  leg: 0.45..0.68
  r: 0.014..0.022
  droop: -10..25
  nod: -15..20
  feeler: 0.22..0.38
  fan: 35..55
  rise: 0..30  # How far the thighs point up,
  knee: 45..85  # and how far the knees bend.
  unrest: 14
  unit: 0.005..0.014
parts:
  - {ellipsoid: [chest, thorax, chest], scale: unit}
  - {tube: [[0, -0.55*thorax, 0], [0, 0.6*thorax, 0]], radius: 0.27*chest, scale: unit}
  - {ellipsoid: [girth, [0, belly], girth*(0.88..1)], turn: [-droop, 0, -10..10], at: [0, 0.47*thorax*unit, 0], scale: unit}
  - scale: unit
    turn: [nod, 0, -15..15]
    at: [0, -0.45*thorax*unit, 0.01*unit]
    parts:
      - {ellipsoid: [0.9*head, [-head*(1..1.15), 0], 0.8*head]}
      - tube: [[0, 0, 0], [0.22*feeler, -0.25*feeler, feeler*(0.15..0.45)], [feeler*(0.3..0.65), -0.8*feeler, feeler*(0..0.6)]]
        radius: 0.75*r
        smooth: true
        bend: unrest
        at: [0.2*head, -0.7*head, 0.2*head]
        mirror: x
        vary: true
  - scale: unit
    repeat: 3
    mirror: x
    vary: true
    turn: [0, -rise + unrest*(-1..1), (i - 1)*fan + unrest*(-1..1)]
    at: [0.25*chest*unit, -0.22*thorax*unit, -0.02*unit]
    to: [0.25*chest*unit, 0.25*thorax*unit, -0.02*unit]
    sizes: {l: leg*(0.92 + 0.1*i), k: knee + unrest*(-1..1)}
    parts:
      - tube: [[0, 0, 0], [0.4*l, 0, 0], [l*(0.4 + 0.42*cos(k)), 0, -0.42*l*sin(k)], [l*(0.58 + 0.42*cos(k)), 0, -l*(0.42*sin(k) + (0..0.1))]]
        radius: [1.15*r, r, 0.8*r, 0.65*r]
        smooth: true
        bend: unrest
variants:
  walking: {weight: 2}
  standing tall: {weight: 2, sizes: {rise: -25..0, knee: 35..60}}
  sprawling: {weight: 2, sizes: {rise: -10..10, knee: 15..45, unrest: 18}}
  struggling: {weight: 2, sizes: {rise: -20..20, knee: 30..80, unrest: 32, droop: -25..40}}
  long legged: {sizes: {leg: 0.68..0.85, girth: 0.17..0.23, r: 0.011..0.017}}
  stout: {sizes: {head: 0.22..0.28, chest: 0.16..0.21, girth: 0.26..0.32, r: 0.02..0.026, rise: -20..10}}
  curled: {sizes: {droop: 25..55, nod: 10..35, rise: -35..0, unrest: 24}}
