name: lamp
parent: light
keywords: [lighting, shade, bulb, furniture, bedside, reading]
description: A shade or globe held up by a stem, an arm or a cord.
sizes:
  h: 0.4..0.7
  r: h*(0.22..0.36)
  shade: h*(0.3..0.45)
  narrow: 0.45..1
  square: 0|0|0|1
define:
  shade:
    - {cylinder: [2*r, 2*r, [h - shade, h]], taper: narrow, square: square, open: true}
    - {ellipsoid: [0.06, 0.06, 0.1], at: [0, 0, h - 0.65*shade]}
  dome:  # Opens downwards from the origin.
    - {revolve: [[r, -shade], [r*(0.65..0.9), -0.55*shade], [0.35*r, -0.15*shade], [0.2*r, 0], [0, 0.01]], smooth: true, open: true}
    - {ellipsoid: [0.055, 0.055, 0.08], at: [0, 0, -0.55*shade]}
  stand:
    - {revolve: [[foot, 0], [foot, 0.015], [0.02, 0.02..0.06], [0.011, 0.07], [0.011, h - 0.7*shade]]}
variants:
  table:
    weight: 3
    sizes: {foot: r*(0.45..0.7)}
    parts: [{use: shade}, {use: stand}]
  floor:
    weight: 3
    sizes: {h: 1.4..1.85, r: 0.15..0.26, shade: 0.2..0.36, foot: 0.12..0.18}
    parts:
      - one_of: [{use: shade}, {use: shade}, {use: dome, scale: [1, 1, -0.5], at: [0, 0, h - 0.7*shade]}]
      - one_of: [{use: stand}, {use: stand}, {use: stand}, {tube: [[0, 0, h - 0.7*shade], [0.3, 0, 0]], radius: 0.012, around: 3}]
  turned base:
    weight: 2
    sizes: {belly: r*(0.3..0.6), stem: h - shade}
    parts:
      - {use: shade}
      - {revolve: [[0.45*r, 0], [0.3*r, 0.1*stem], [belly, stem*(0.3..0.5)], [0.5*belly, 0.75*stem], [0.012, 0.92*stem], [0.012, stem + 0.05]], smooth: true}
  desk:
    weight: 2
    sizes: {r: 0.06..0.1, shade: 0.1..0.16, reach: 0.12..0.35}
    parts:
      - {cylinder: [0.18, 0.18, [0, 0.025]]}
      - one_of:
          - {tube: [[0, 0, 0], [0, 0.03..0.16, 0.55*h], [0, -reach, h]], radius: 0.01}
          - {tube: [[0, 0.04, 0], [0, 0.05, 0.6*h], [0, -0.3*reach, h], [0, -reach, h]], radius: 0.009, smooth: true}
      - {use: dome, turn: [-(10..50), 0, 0], at: [0, -reach, h + 0.01]}
  pendant:
    weight: 2
    sizes: {r: 0.12..0.26, shade: 0.14..0.3, cord: 0.3..0.9}
    parts:
      - one_of: [{use: dome}, {use: dome}, {ellipsoid: [1.6*r, 1.6*r, [-1.6*r, 0]]}]
      - {tube: [[0, 0, 0], [0, 0, cord]], radius: 0.006}
      - {cylinder: [0.11, 0.11, [cord, cord + 0.025]]}
  globe:
    sizes: {h: 0.4..1.6, r: 0.1..0.17, shade: 2*r, foot: 0.8*r}
    parts: [{use: stand}, {ellipsoid: [2*r, 2*r, [h - shade*(0.9..1.4), h]], square: 0|0|0.6}]
  arched:
    sizes: {h: 1.5..2, r: 0.12..0.2, shade: 0.16..0.22, reach: 0.35..1.2}
    parts:
      - {cylinder: [0.34, 0.34, [0, 0.04]]}
      - {tube: [[0, 0, 0], [0, 0, 0.6*h], [0, -0.4*reach, h], [0, -reach, 0.94*h]], radius: 0.013, smooth: true}
      - {use: dome, at: [0, -reach, 0.94*h]}
  flat headed:
    sizes: {h: 0.3..0.55, reach: 0.12..0.35}
    parts:
      - {box: [0.12..0.18, 0.15..0.22, [0, 0.025]], corner: 0.01..0.05}
      - {tube: [[0, 0.06, 0], [0, 0.06..0.12, 0.55*h], [0, 0.05, h]], radius: 0.009, square: 0|1}
      - {box: [0.05..0.14, [-reach, 0], [0, 0.015..0.04]], corner: 0.02, turn: [-15..10, 0, 0], at: [0, 0.06, h]}
  squat:
    weight: 2
    sizes: {h: 0.28..0.55, r: h*(0.32..0.48), shade: h*(0.45..0.62), foot: r*(0.4..0.6)}
    parts:
      - {use: shade}
      - one_of: [{use: stand}, {ellipsoid: [2*foot, 2*foot, [0, h - 0.8*shade]], square: 0..0.6}]
