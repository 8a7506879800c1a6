name: cooktop
aliases: [hob, stovetop]
keywords: [appliance, kitchen, burners, gas, induction, hot plate]
description: A flat slab with burners or rings and a few knobs.
sizes: {w: 0.58..0.76, d: 0.5..0.52, t: 0.04, n: 2}
parts:
  - {box: [w, d, [-0.008, 0]], corner: 0.015}
  - {box: [w - 0.04, d - 0.04, [-t, -0.004]]}
define:
  burner:
    - {cylinder: [0.08, 0.08, [0, 0.022]]}
    - {box: [[0.03, 0.1], 0.008, [0.025, 0.037]], around: 4}
    - {box: [0.2, 0.2, [0, 0.03]], without: [top, bottom]}
  knobs:
    - {cylinder: [0.035, 0.035, [0, 0.028]], at: [-0.1, 0.035 - d/2, 0], to: [0.1, 0.035 - d/2, 0], repeat: 4}
variants:
  gas:
    weight: 3
    sizes: {n: 2 + (w > 0.7)}
    parts:
      - {at: [0.14 - w/2, 0.025, 0], to: [w/2 - 0.14, 0.025, 0], repeat: n, parts: [{use: burner, at: [0, 0.11, 0], mirror: y}]}
      - {use: knobs}
  glass:
    weight: 2
  electric plates:
    parts:
      - {cylinder: [0.15..0.19, 0.17, [0, 0.018]], at: [0.24*w, 0.23*d, 0], mirror: xy}
      - {use: knobs}
  portable:
    sizes: {w: 0.48..0.58, d: 0.28..0.32, t: 0.075}
    parts:
      - {use: burner, at: [w/4, 0, 0], mirror: x}
      - {cylinder: [0.035, 0.035, 0.04], turn: [90, 0, 0], at: [w/4, 0.01 - d/2, -0.04], mirror: x}
