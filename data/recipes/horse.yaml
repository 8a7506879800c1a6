name: horse
parent: quadruped
keywords: [animal, farm, pony, stallion, mare, donkey, equine]
description: A barrel body on long, slender legs, with a long neck, a long head and a hanging tail.
sizes: {l: 0.95..1.1, h: 1.1..1.25, r: 0.3..0.35, x: 0.5*r, stride: 0..6, neck: 0.75..0.9, bow: 35..55, nod: 40..60, stream: 0}
define:
  forelegs:
    - {tube: [[0, 0, 0], [0, 0.03*h, -0.3*h], [0, 0, -0.62*h], [0, h*(0..0.004*stride), -0.92*h], [0, -0.02*h, -h]], radius: [0.16, 0.085, 0.052, 0.04, 0.055], ends: round, turn: [stride*(2*i - 1)*(0.4..1), 0, 0], at: [-x, -l/2, h], to: [x, -l/2, h], repeat: 2, vary: true}
  hind legs:
    - {tube: [[0, 0, 0], [0, -0.06*h, -0.27*h], [0, 0.12*h, -0.56*h], [0, 0.1*h, -0.92*h], [0, 0.07*h, -h]], radius: [0.22, 0.14, 0.06, 0.042, 0.055], ends: round, turn: [stride*(1 - 2*i)*(0.4..1), 0, 0], at: [-x, l/2, h], to: [x, l/2, h], repeat: 2, vary: true}
parts:
  - {tube: [[0, -l/2, h + 0.03], [0, 0, h - 0.02], [0, l/2, h + 0.06]], radius: [0.95*r, r, 0.92*r], flatten: [0.88, 1, 1], ends: round}
  - {use: forelegs}
  - {use: hind legs}
  - {tube: [[0, l/2 + 0.2, h + 0.24], [0, l/2 + 0.42, h + 0.08 + 0.2*stream], [-0.1..0.1, l/2 + 0.48 + 0.55*stream, h - 0.6 + 0.6*stream]], radius: [0.04, 0.085, 0.03], smooth: true}
  - at: [0, -l/2 - 0.05, h + 0.08]
    turn: [bow, 0, -20..20]
    parts:
      - {tube: [[0, 0, 0], [0, 0, neck]], radius: [0.27, 0.13], flatten: [0.62, 1, 1], ends: round}
      - at: [0, 0, neck]
        turn: [nod - bow, 0, 0]
        parts:
          - {tube: [[0, 0, 0], [0, -0.46, 0]], radius: [0.12, 0.125, 0.08, 0.072], flatten: [0.78, 1, 1], ends: round}
          - {ellipsoid: [0.06, 0.04, [0, 0.18]], turn: [-40, 12, 0], at: [0.06, 0.03, 0.07], mirror: x}
variants:
  standing: {weight: 3}
  walking: {weight: 2, sizes: {stride: 15..28, bow: 45..65}}
  running: {sizes: {stride: 35..55, bow: 55..70, nod: 35, stream: 1}}
  grazing: {sizes: {bow: 118..132, nod: 75, stride: 5..14}}
  pony: {sizes: {l: 0.85..0.95, h: 0.85..0.95, r: 0.32..0.36, neck: 0.6..0.7, stride: 0..18}}
  draught: {sizes: {h: 1.2..1.3, r: 0.39..0.43, bow: 30..45, stride: 0..15}}
