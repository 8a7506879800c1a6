name: clarinet
keywords: [musical instrument, woodwind, reed, orchestra, oboe]
description: A straight, keyed pipe with a tapered mouthpiece and a small flared bell.
sizes: {l: 0.64..0.7, r: 0.014..0.016, bell: 0.037..0.042}
parts:
  - {revolve: [[0, 0.08*l], [0.9*bell, 0], [bell, 0], [1.4*r, 0.08*l], [r, 0.16*l], [r, 0.8*l], [1.2*r, 0.84*l], [0.8*r, 0.9*l], [0.2*r, l]]}
  - {cylinder: [0.016, 0.016, 0.008], turn: [90, 0, 0], at: [0, -r, 0.22*l], to: [0, -r, 0.72*l], repeat: 9}
  - {tube: [[r + 0.003, 0, 0.22*l], [r + 0.003, 0, 0.6*l]], radius: 0.003, mirror: x}
variants:
  soprano: {weight: 2}
  small: {sizes: {l: 0.48..0.52, bell: 0.033}}
  narrow bell: {sizes: {r: 0.012, bell: 0.027}}
