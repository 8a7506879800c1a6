name: chimney
aliases: [chimney stack]
keywords: [roof, flue, brick, smokestack, fireplace, architecture]
description: An upright masonry flue with a projecting cap and often pots.
sizes: {w: 0.5..0.9, d: 0.45..0.6, h: 1..2.2}
define:
  stack:
    - {box: [w, d, [0, h]]}
    - {box: [w + 0.12, d + 0.12, [h - 0.22, h - 0.06]]}
variants:
  with pots:
    weight: 3
    sizes: {pots: 1|2|2|3, w: 0.2 + 0.32*pots}
    parts:
      - {use: stack}
      - {cylinder: [0.25, 0.25, [h, h + (0.3..0.6)]], wall: 0.025, taper: 0.8, at: [0.27 - w/2, 0, 0], to: [w/2 - 0.27, 0, 0], repeat: pots}
  open flue:
    weight: 2
    parts:
      - {use: stack}
      - {box: [w - 0.24, d - 0.24, [h - 0.8, h + 1]], cut: true}
  hooded:
    parts:
      - {use: stack}
      - {box: [0.08, 0.08, [h, h + 0.22]], at: [w/2 - 0.05, d/2 - 0.05, 0], mirror: xy}
      - {box: [w + 0.15, d + 0.15, [h + 0.22, h + 0.4]], taper: 0.2}
  metal flue:
    parts:
      - {cylinder: [0.2, 0.2, [0, h]]}
      - {cylinder: [0.5, 0.5, [0, 0.2]], taper: 0.4}
      - {cylinder: [0.42, 0.42, [h - 0.02, h + 0.14]], taper: 0.05}
  shouldered:
    sizes: {h: 3.5..6}
    parts:
      - {use: stack}
      - {box: [1.8*w, 1.2*d, [0, 0.35*h]]}
      - {box: [1.8*w, 1.2*d, [0.35*h, 0.5*h]], taper: [0.55, 0.83]}
  factory:
    sizes: {h: 15..40, w: h*(0.09..0.14)}
    parts:
      - {cylinder: [w, w, [0, h]], taper: 0.6, wall: 0.1*w}
      - {ring: 0.31*w, radius: 0.06*w, at: [0, 0, 0.96*h]}
