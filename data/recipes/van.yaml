name: van
keywords: [vehicle, road, minivan, cargo, ambulance, transit]
description: A tall, boxy body with a short, sloping nose, on four small wheels.
sizes:
  l: 4.5..5.4
  w: 1.7..2
  h: 1.85..2.1
  nose: 0.45..0.95  # The length of the bonnet,
  rake: 0.55..0.9  # and of the windscreen.
  r: 0.31..0.36
  belt: 1.05..1.2
  glazed: 0|1  # Whether the cab's windows are modelled as openings,
  seats: 0  # and those behind it.
parts:
  - {box: [w, [0, l], [0.24, belt + 0.1]], round: 0.12..0.22}
  - {box: [w, [0.1, l], [belt - 0.25, h]], taper: [0.8..0.92, 0.95], round: 0.12..0.22}
  - {extrude: [[-0.1, belt - 0.35], [0.35*nose, belt - 0.1], [nose, belt + 0.05], [nose + rake, h - 0.1], [nose + rake + 0.6, h + 0.05], [-0.1, h + 0.05]], plane: yz, depth: 3, cut: true}
  - {box: [0.76*w, [nose, nose + rake + 0.8], [belt, h - 0.16]], cut: true, when: glazed}
  - {extrude: [[nose + 0.3, belt + 0.05], [nose + rake + 0.1, h - 0.25], [nose + rake + 0.7, h - 0.25], [nose + rake + 0.7, belt + 0.05]], plane: yz, depth: 3, cut: true, when: glazed}
  - {box: [3, 0.2*l, [belt + 0.08, h - 0.25]], at: [0, 0.6*l, 0], to: [0, 0.83*l, 0], repeat: 2, cut: true, when: glazed*seats}
  - {cylinder: [2*r, 2*r, 0.24], turn: [0, 90, 0], at: [w/2 - 0.11, 0.9, r], to: [w/2 - 0.11, 0.79*l, r], repeat: 2, mirror: x}
  - {box: [0.2, 0.08, 0.22], at: [w/2 + 0.04, nose + 0.3, belt + 0.12], mirror: x}
variants:
  panel: {weight: 4}
  high roof: {weight: 2, sizes: {l: 5.3..6.9, w: 1.95..2.05, h: 2.3..2.75, belt: 1.25..1.35, rake: 0.9..1.2}}
  cab over: {weight: 3, sizes: {l: 4..4.9, w: 1.6..1.75, h: 1.8..2, nose: 0.12..0.4, rake: 0.45..0.7, seats: 0|0|1}}
  minivan: {weight: 3, sizes: {l: 4.4..5.2, h: 1.68..1.9, belt: 1..1.1, nose: 0.7..1, rake: 0.85..1.15, seats: 1}}
  small: {weight: 2, sizes: {l: 3.9..4.6, w: 1.68..1.83, h: 1.75..1.88, belt: 1..1.08, nose: 0.8..1.05}}
  roof rack:
    parts:
      - {box: [0.8*w, 0.06, 0.16], at: [0, 2.2, h + 0.06], to: [0, l - 0.4, h + 0.06], repeat: 3}
      - {box: [0.45, [1.4, l], 0.08], at: [0.3, 0, h + 0.18]}
  box body:
    sizes: {l: 5.6..6.6}
    parts:
      - {box: [w + 0.2, [2.4, l], [0.8, h + (0.6..0.9)]], round: 0.06}
