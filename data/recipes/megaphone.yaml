name: megaphone
aliases: [bullhorn, loudhailer]
keywords: [audio, announcement, horn, protest, loudspeaker]
description: A flaring horn with a pistol grip under its narrow end.
sizes: {r: 0.075..0.12, l: 0.16..0.25}
variants:
  electric:
    weight: 3
    parts:
      - {revolve: [[0.04, 0], [0.55*r, 0.55*l], [r, l]], wall: 0.004, smooth: true, turn: [90, 0, 0]}
      - {revolve: [[0.04, -0.09], [0.048, -0.08], [0.045, 0], [0.025, 0.01], [0.02, 0.8*l]], turn: [90, 0, 0]}
      - {tube: [[0, 0.03, 0], [0, 0.05, -0.15]], radius: 0.018}
  cone:
    parts: [{revolve: [[0.025, 0], [r, 1.8*l]], wall: 0.003, turn: [90, 0, 0]}, {ring: 0.045, radius: 0.006, sweep: 200, turn: [-90, 0, 90], at: [0, -0.6*l, -0.04]}]
