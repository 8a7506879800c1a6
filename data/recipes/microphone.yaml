name: microphone
aliases: [mic]
keywords: [electronics, audio, singing, studio, recording, podcast]
description: A round or capsule-shaped head on a handle or a stand.
sizes: {r: 0.023..0.028, l: 0.13..0.2}
define:
  hand: [{cylinder: [0.022, 0.022, [-l, 0]], taper: 1.6}, {ellipsoid: [2*r, 2*r, 2.1*r], at: [0, 0, 0.6*r]}]
  foot: [{revolve: [[0.06, 0], [0.055, 0.012], [0.009, 0.02], [0.009, 0.12]]}]
variants:
  hand held: {weight: 3, parts: [{use: hand}]}
  studio:
    weight: 2
    parts: [{use: foot}, {tube: [[0, 0, 0.16], [0, 0, 0.25]], radius: 1.15*r, ends: round}, {ring: 0.045, radius: 0.005, sweep: 180, scale: [1, 1.5, 1.5], turn: [-90, 0, 0], at: [0, 0, 0.185]}]
  vintage: {parts: [{use: foot}, {box: [0.06, 0.065, [0.12, 0.22]], round: 0.024, taper: 0.85}]}
  desk stand: {parts: [{use: foot}, {use: hand, turn: [55, 0, 0], at: [0, -0.06, 0.165]}]}
  floor stand: {parts: [{revolve: [[0.14, 0], [0.13, 0.025], [0.01, 0.04], [0.009, 1.4]]}, {use: hand, turn: [60, 0, 0], at: [0, -0.07, 1.44]}]}
