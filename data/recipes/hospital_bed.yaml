name: hospital bed
parent: bed
keywords: [furniture, medical, ward, patient, adjustable, rails, casters]
description: A high, wheeled bed with side rails and a head section that tilts up.
sizes: {w: 0.88..1, h: 0.5..0.68, tilt: 20..45}
parts:
  - {box: [w, 2.05, [h - 0.07, h]]}
  - {box: [w - 0.05, [-1, 0.25], [h, h + 0.14]], round: 0.04}
  - {box: [w - 0.05, [0, 0.78], [0, 0.14]], round: 0.04, turn: [tilt, 0, 0], at: [0, 0.24, h]}
  - {box: [0.95*w, 0.05, [h - 0.08, h + 0.38]], round: 0.024, at: [0, 1.05, 0], mirror: y}
  - {cylinder: [0.13, 0.13, 0.05], turn: [0, 90, 0], at: [0.4*w, 0.78, 0.065], mirror: xy}
define:
  chassis:
    - {box: [0.8*w, 1.6, [0.12, 0.2]], corner: 0.08}
    - {box: [0.3, 0.18, [0.2, h]], at: [0, 0.55, 0], mirror: y}
  legs:
    - {box: [0.045, 0.045, [0.1, h]], at: [0.4*w, 0.78, 0], mirror: xy}
  rails:
    - {box: [0.025, 1.2, 0.025], at: [w/2, 0.1, h + 0.18], step: [0, 0, 0.16], repeat: 2, mirror: x}
    - {box: [0.025, 0.025, [h, h + 0.34]], at: [w/2, -0.5, 0], to: [w/2, 0.7, 0], repeat: 4, mirror: x}
variants:
  moulded rails:
    weight: 2
    parts:
      - {use: chassis}
      - {box: [0.04, 0.7, [h + 0.03, h + 0.34]], round: 0.019, at: [w/2, -0.25, 0], mirror: x}
      - {box: [0.04, [0.05, 0.7], [0.03, 0.34]], round: 0.019, turn: [tilt, 0, 0], at: [w/2, 0.24, h], mirror: x}
  tubular rails:
    weight: 2
    parts:
      - {use: chassis}
      - {use: rails}
  flat:
    sizes: {tilt: 0}
    parts:
      - {use: legs}
      - {use: rails, chance: 0.5}
  with lifting pole:
    parts:
      - {use: legs}
      - {use: rails}
      - {tube: [[0, 1.08, h], [0, 1.08, 1.7], [0, 0.85, 1.95], [0, 0.35, 1.97]], radius: 0.017}
