name: chicken
aliases: [hen]
parent: bird
keywords: [animal, farm, poultry, rooster, cockerel, chick]
description: A plump bird with a small combed head, an upturned tail and two thin legs.
sizes: {w: 0.19..0.24, leg: 0.1..0.13, bow: 10..25, comb: 0.03, neck: 0.17}
parts:
  - {ellipsoid: [w, 0.32, 0.22], at: [0, 0, leg + 0.09]}
  - {cylinder: [0.12, 0.18, [0, 0.2]], taper: [0.15, 0.6], turn: [-45, 0, 0], at: [0, 0.07, leg + 0.11]}
  - turn: [bow, 0, 0]
    at: [0, -0.09, leg + 0.13]
    parts:
      - {tube: [[0, 0, 0], [0, 0, neck]], radius: [0.07, 0.035, 0.03], ends: round}
      - {tube: [[0, 0, neck], [0, -0.06, neck]], radius: [0.016, 0.002]}
      - {ellipsoid: [0.008, 0.065, 2*comb], at: [0, 0, neck + 0.03]}
  - mirror: x
    when: leg>0
    parts:
      - {tube: [[0.04, 0, leg + 0.04], [0.04, 0.015, 0.6*leg], [0.04, 0, 0]], radius: [0.035, 0.008, 0.007]}
      - {parts: [{tube: [[0, 0, 0], [0, -0.055, 0]], radius: 0.005, turn: [0, 0, -40], around: 3, arc: 80}], at: [0.04, 0, 0]}
variants:
  standing: {weight: 2}
  rooster:
    weight: 2
    sizes: {leg: 0.15..0.18, comb: 0.045, neck: 0.22, bow: 5}
    parts:
      - {tube: [[0, 0.12, leg + 0.15], [0, 0.2, leg + 0.34 - 0.05*i], [0, 0.32, leg + 0.3 - 0.06*i], [0, 0.35, leg + 0.14 - 0.04*i]], radius: [0.03, 0.03, 0.008], flatten: [0.5, 1, 1], smooth: true, repeat: 3}
  pecking: {sizes: {bow: 110..130}}
  brooding: {sizes: {leg: 0, w: 0.27, neck: 0.13}}
