name: phone
aliases: [telephone]
keywords: [electronics, call, communication, handset, landline, receiver]
description: A thin slab that fits the hand, or a desk set with a receiver.
sizes:
  w: 0.062..0.08
  l: w*(1.9..2.2)
  t: 0.007..0.011
variants:
  smartphone:
    weight: 4
    parts:
      - {box: [w, l, t], corner: 0.006..0.012, round: 0.003}
      - {box: [0.025, 0.028, 0.004], corner: 0.006, at: [0.25*w, 0.36*l, -t/2], chance: 0.6}
  keypad:
    sizes: {w: 0.044..0.052, l: w*(2.2..3), t: 0.014..0.024}
    parts:
      - {box: [w, l, t], corner: 0.012, round: 0.005}
      - {box: [0.75*w, 0.006, 0.003], at: [0, -0.4*l, t/2], to: [0, -0.05*l, t/2], repeat: 5}
      - {tube: [[0.3*w, 0, 0], [0.3*w, l/2 + 0.025, 0]], radius: 0.004, chance: 0.5}
  flip:
    sizes: {w: 0.045..0.055}
    parts:
      - {box: [w, [-l, 0], t], corner: 0.01}
      - {box: [w, [0, l], 0.7*t], corner: 0.01, turn: [15..50, 0, 0], at: [0, -0.003, t/2]}
  desk:
    weight: 2
    sizes: {w: 0.16..0.23, l: 0.19..0.22, slope: 10..25}
    parts:
      - {extrude: [[-l/2, 0], [l/2, 0], [l/2, 0.025 + l*tan(slope)], [-l/2, 0.025]], plane: yz, depth: w}
      - turn: [slope, 0, 0]
        at: [0.028 - w/2, 0, 0.025 + l/2*tan(slope)]
        parts:
          - {box: [0.04, l, [0.018, 0.038]], round: 0.01}
          - {box: [0.05, 0.055, [0, 0.032]], round: 0.012, at: [0, 0.39*l, 0], mirror: y}
  cordless:
    parts:
      - {box: [0.09, 0.1, [0, 0.035]], round: 0.012, taper: 0.85}
      - {box: [0.048, 0.025, [0, 0.16]], round: 0.01, turn: [-12, 0, 0], at: [0, 0, 0.02]}
