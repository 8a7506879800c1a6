name: monitor
aliases: [computer monitor, display, computer screen]
keywords: [electronics, computer, office, screen, lcd, crt]
description: A thin upright screen on a neck and a foot, or an older, deep picture tube.
sizes:
  w: 0.46..0.64
  h: w*(0.58..0.68)
  thick: 0.02..0.055
  lift: 0.06..0.14
  tilt: 0..9
  foot: w*(0.38..0.55)
  neck: 0.04..0.11
  bulge: 0|0.015|0.03
define:
  neck:
    - {box: [neck, 0.02..0.04, [0, lift + h*(0.3..0.5)]], at: [0, thick + 0.025, 0]}
  oval foot:
    - {cylinder: [foot, foot*(0.65..1), [0, 0.012..0.028]], taper: 0.8..1, at: [0, thick, 0]}
  flat foot:
    - {box: [foot, 0.15..0.22, [0, 0.01..0.025]], corner: 0..0.04, at: [0, thick, 0]}
parts:
  - turn: [-tilt, 0, 0]
    at: [0, 0, lift]
    parts:
      - {box: [w, [0, thick], [0, h]]}
      - {box: [w - 0.04, 0.01, [0.025, h - 0.02]], cut: true}
      - {box: [0.85*w, 0.8*h, [0, bulge]], taper: 0.6, turn: [-90, 0, 0], at: [0, thick, h/2], when: bulge}
variants:
  wide:
    weight: 3
    parts: [{use: neck}, {use: flat foot}]
  oval foot:
    weight: 3
    parts: [{use: neck}, {use: oval foot}]
  square:
    weight: 3
    sizes: {w: 0.35..0.44, h: w*(0.76..0.88), foot: w*(0.5..0.7)}
    parts: [{use: neck}, {one_of: [{use: oval foot}, {use: flat foot}]}]
  all in one:
    weight: 2
    sizes: {h: w*(0.64..0.8), thick: 0.015..0.04, lift: 0.06..0.1, bulge: 0|0.012}
    parts:
      - extrude: [[-0.05, 0], [0.14, 0], [0.065, lift + h/2], [0.04, lift + h/2], [0.125, 0.01], [-0.05, 0.006]]
        plane: yz
        depth: w*(0.26..0.36)
  low and large:
    weight: 2
    sizes: {w: 0.65..1.1, thick: 0.03..0.09, lift: 0.03..0.09, tilt: 0, neck: 0.08..0.25}
    parts:
      - {box: [neck, [0.005, thick], [0, lift]]}
      - {one_of: [{use: oval foot}, {use: flat foot}], scale: [1, 1.2, 1]}
  splayed feet:
    sizes: {w: 0.52..0.8, h: w*(0.44..0.62), lift: 0.1..0.18}
    parts:
      - {use: neck}
      - {tube: [[0, thick + 0.04, 0.015], [0.6*foot, -0.09, 0.01]], radius: 0.012, square: 1, mirror: x}
  picture tube:
    sizes: {w: 0.36..0.55, h: w*(0.8..0.92), thick: 0.07..0.14, lift: 0.04..0.06, tilt: 0..4, bulge: 0}
    parts:
      - {box: [0.92*w, 0.9*h, [0, w*(0.5..0.75)]], taper: 0.55..0.75, round: 0.015, turn: [-90, 0, 0], at: [0, thick, lift + 0.47*h]}
      - {revolve: [[0.14, 0], [0.13, 0.02], [0.07, 0.03], [0.09, lift + 0.06]], at: [0, 0.15, 0]}
  wall mounted:
    sizes: {w: 0.5..1.2, tilt: 0, bulge: 0.01..0.03}
