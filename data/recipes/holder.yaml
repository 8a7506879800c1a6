name: holder
keywords: [support, cup, cradle, bracket, napkin holder, card holder, paper towel holder]
description: A small cup, cradle, spindle or bracket that keeps something in place.
sizes: {w: 0.07..0.12, h: 0.08..0.14}
variants:
  cup:
    weight: 3
    parts:
      - {revolve: [[0, 0], [w*(0.4..0.5), 0], [w/2, h]], wall: 0.004, square: 0|0|0.9}
  two plates:
    weight: 2
    sizes: {w: 0.1..0.17}
    parts:
      - {box: [w, 0.055, [0, 0.008]]}
      - {box: [w, 0.005, [0, h]], taper: [0.5..1, 1], at: [0, 0.025, 0], mirror: y}
  spindle:
    weight: 2
    sizes: {w: 0.12..0.17}
    parts:
      - {cylinder: [w, w, [0, 0.015]]}
      - {tube: [[0, 0, 0], [0, 0, 0.15..0.33]], radius: 0.009, ends: round}
  sloping cradle:
    weight: 2
    parts:
      - {extrude: [[-0.05, 0], [0.05, 0], [0.03, h], [0.022, h], [-0.02, 0.012], [-0.042, 0.012], [-0.042, 0.03], [-0.05, 0.03]], plane: yz, depth: w}
  wall ring:
    parts:
      - {box: [0.04, 0.008, 0.07]}
      - {tube: [[0, 0, 0], [0, -0.03, 0]], radius: 0.007}
      - {ring: 0.42*w, radius: 0.005, at: [0, -0.03 - 0.42*w, 0]}
  drilled block:
    parts:
      - {box: [1.6*w, 0.6*w, [0, 0.6*h]], corner: 0.01}
      - {cylinder: [0.3*w, 0.3*w, [0.01, h]], at: [-0.5*w, 0, 0], step: [0.5*w, 0, 0], repeat: 3, cut: true}
  footed socket:
    parts:
      - {revolve: [[w/2, 0], [0.1*w, 0.2*h], [0.1*w, 0.6*h], [0.25*w, 0.7*h], [0.28*w, h], [0.2*w, h], [0.18*w, 0.75*h], [0, 0.75*h]]}
  pocket:
    sizes: {w: 0.11..0.24}
    parts:
      - {box: [w, 0.004, [0, 1.8*h]]}
      - {box: [w, [-0.045, 0], [0, h]], without: [top]}
