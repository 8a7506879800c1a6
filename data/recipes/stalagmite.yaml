name: stalagmite
keywords: [cave, stalactite, rock, spike, limestone]
description: A knobbly stone spike that rises from a cave floor.
sizes: {h: 0.5..2.5, r: h*(0.13..0.22)}
define:
  spike:
    - {tube: [[0, 0, 0], [0, 0, h]], radius: [1.3*r, 0.8*r, r*(0.55..0.75), 0.45*r, r*(0.25..0.4), 0.06*r], bend: 6}
variants:
  single:
    weight: 2
    parts:
      - {use: spike}
  cluster:
    weight: 2
    parts:
      - {use: spike}
      - {use: spike, scale: 0.35..0.75, at: [r*(1..1.6), 0, 0], around: 2..5, vary: true}
  blunt:
    parts:
      - {ellipsoid: [r*(2.2 - 1.3*f), r*(2.2 - 1.3*f), 0.35*h], at: [0, 0, 0.1*h], to: [0, 0, 0.85*h], repeat: 6}
