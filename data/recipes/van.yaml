name: van
keywords: [vehicle, road, minivan, cargo, ambulance, transit]
description: A tall, boxy body with a short, sloping nose, on four small wheels.
sizes: {l: 4.7..5.5, w: 1.8..2.05, h: 1.9..2.1, nose: 0.5..0.95, rake: 0.55..0.85, r: 0.32..0.37, belt: 1.1..1.2}
parts:
  - {box: [w, [0, l], [0.27, belt]], round: 0.12}
  - {extrude: [[0.05, belt - 0.15], [nose, belt + 0.1], [nose + 0.7*rake, h - 0.2], [nose + rake + 0.15, h], [l - 0.12, h], [l - 0.02, belt - 0.15]], plane: yz, depth: 0.94*w}
  - {cylinder: [2*r, 2*r, 0.24], turn: [0, 90, 0], at: [w/2 - 0.1, 0.9, r], to: [w/2 - 0.1, 0.8*l, r], repeat: 2, mirror: x}
  - {box: [0.2, 0.08, 0.24], at: [w/2 + 0.06, nose + 0.35, belt + 0.2], mirror: x}
variants:
  panel: {weight: 3}
  high roof: {weight: 2, sizes: {l: 5.4..6.9, h: 2.4..2.75, rake: 0.9..1.2}}
  cab over: {weight: 2, sizes: {l: 4..4.9, w: 1.6..1.75, nose: 0.12..0.35, rake: 0.45..0.65}}
  roof rack:
    parts:
      - {box: [0.9*w, 0.06, 0.16], at: [0, 2, h + 0.06], to: [0, l - 0.4, h + 0.06], repeat: 3}
      - {box: [0.45, [1.4, l], 0.08], at: [0.3, 0, h + 0.18]}
  box body:
    sizes: {l: 5.6..6.6}
    parts:
      - {box: [w + 0.2, [2.2, l], [0.8, h + (0.6..0.9)]], round: 0.06}
