name: car
aliases: [automobile, motorcar]
keywords: [vehicle, road, sedan, saloon, hatchback, coupe, taxi, convertible]
description: A long, low body with a narrower cabin on top and four wheels.
sizes:
  l: 4.2..5.1
  w: 1.72..1.95
  h: 1.38..1.52
  belt: h*(0.6..0.67)
  wheel: 0.62..0.7
  floor: 0.16..0.24
  screen: -l*(0.19..0.25)
  roof_front: screen + (0.6..0.8)
  roof_back: l*(0.17..0.22)
  deck: l*(0.33..0.38)
  glazed: 0|1  # Whether the windows are modelled as openings.
define:
  cabin:
    - {box: [0.93*w, [screen - 0.1, deck + 0.1], [belt - 0.12, h]], taper: [0.68..0.8, 1], round: 0.1}
    - {extrude: [[screen - 0.2, belt - 0.15], [roof_front, h - 0.05], [(roof_front + roof_back)/2, h + 0.02], [roof_back, h - 0.05], [deck + 0.15, belt - 0.15], [deck + 0.15, 3], [screen - 0.2, 3]], plane: yz, depth: 3, cut: true}
    - {box: [0.62*w, l, [belt + 0.03, h - 0.12]], cut: true, when: glazed}
    - {box: [3, 0.36*(roof_back - roof_front), [belt + 0.03, h - 0.14]], at: [0, 0.8*roof_front + 0.2*roof_back, 0], to: [0, 0.3*roof_front + 0.7*roof_back, 0], repeat: 2, cut: true, when: glazed}
  seats:
    - {box: [0.5, 0.14, [0.35, belt + 0.18]], round: 0.05, turn: [-15, 0, 0], at: [0.22*w, 0.1, 0], mirror: x}
parts:
  - {box: [w, l, [floor, 0.88*belt]], round: 0.15..0.25, corner: 0.3..0.55}
  - {extrude: [[0.12 - l/2, 0.4], [0.1 - l/2, 0.72*belt], [-0.42*l, 0.86*belt], [screen, belt], [0.46*l, belt], [l/2 - 0.08, 0.7*belt], [l/2 - 0.1, 0.4]], plane: yz, depth: 0.93*w}
  - {cylinder: [wheel + 0.1, wheel + 0.1, 0.6], turn: [0, 90, 0], at: [w/2, 0.295*l, wheel/2], mirror: xy, cut: true}
  - {cylinder: [wheel, wheel, 0.23], turn: [0, 90, 0], at: [w/2 - 0.11, 0.295*l, wheel/2], mirror: xy}
  - {ellipsoid: [0.2, 0.09, 0.12], at: [w/2 + 0.03, screen + 0.4, belt + 0.05], mirror: x}
variants:
  saloon:
    weight: 5
    parts: [{use: cabin}]
  sports:
    weight: 3
    sizes: {l: 4.1..4.7, w: 1.82..2.02, h: 1.1..1.3, belt: h*(0.65..0.72), floor: 0.1..0.15, roof_back: l*(0.1..0.17), deck: l*(0.34..0.45)}
    parts:
      - {use: cabin}
      - chance: 0.45
        parts:
          - {box: [0.88*w, 0.26, 0.03], at: [0, 0.45*l, belt + 0.2]}
          - {box: [0.03, 0.15, 0.25], at: [0.28*w, 0.44*l, belt + 0.08], mirror: x}
  hatchback:
    weight: 4
    sizes: {l: 3.5..4.4, w: 1.62..1.8, h: 1.4..1.55, screen: -l*(0.26..0.3), roof_back: l*(0.32..0.38), deck: 0.47*l}
    parts: [{use: cabin}]
  off road:
    sizes: {h: 1.65..1.95, wheel: 0.72..0.84, floor: 0.26..0.38, roof_front: screen + (0.3..0.6), roof_back: l*(0.38..0.44), deck: 0.48*l}
    parts:
      - {use: cabin}
      - {cylinder: [wheel, wheel, 0.24], turn: [90, 0, 0], at: [0, l/2 + 0.05, 0.85*belt], chance: 0.35}
      - {box: [0.04, [roof_front + 0.2, roof_back], 0.05], at: [0.32*w, 0, h + 0.02], mirror: x, chance: 0.5}
  with interior:
    weight: 3
    parts:
      - {box: [0.84*w, [screen + 0.3, deck - 0.35], [floor + 0.1, h]], cut: true}
      - {box: [0.9*w, [screen, deck], [belt, h]], taper: [0.78, 0.48], without: [bottom]}
      - {use: seats}
      - {box: [0.8*w, 0.16, [0.3, belt + 0.1]], at: [0, deck - 0.5, 0]}
  convertible:
    sizes: {l: 3.9..5, h: 1.2..1.35, belt: h*(0.62..0.68)}
    parts:
      - {box: [0.8*w, [screen + 0.35, l*(0.16..0.27)], [0.35, h]], cut: true}
      - {box: [0.82*w, 0.02, [0, 0.62]], turn: [-52, 0, 0], at: [0, screen, belt - 0.03]}
      - {use: seats}
  estate:
    sizes: {h: 1.42..1.6, roof_back: l*(0.37..0.42), deck: 0.48*l}
    parts: [{use: cabin}]
