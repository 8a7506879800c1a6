name: treadmill
aliases: [running machine]
keywords: [gym, fitness, exercise, running, cardio]
description: A long, low deck with two uprights, handrails and a console at one end.
sizes: {w: 0.7..0.9, l: 1.6..2.1, t: 0.13..0.22, h: 1.1..1.3, rail: 0.35..0.55, post: 0.025..0.04}
parts:
  - {box: [w, [0, l], [0.03, t]], round: 0.03}
  - {box: [w, [0, 0.4], [0.03, t + 0.09]], round: 0.05}
  - {tube: [[w/2, 0.15, 0.05], [w/2, 0.35, h]], radius: post, square: 1, mirror: x}
  - {tube: [[w/2, 0.33, h - 0.1], [w/2, 0.35 + rail, h - 0.15]], radius: 0.022, mirror: x}
  - {box: [w, 0.07, 0.3], round: 0.025, turn: [40, 0, 0], at: [0, 0.3, h + 0.05]}
variants:
  home: {weight: 2}
  commercial: {sizes: {l: 2.1, post: 0.05, t: 0.24}, parts: [{box: [0.5, 0.05, 0.33], turn: [15, 0, 0], at: [0, 0.18, h + 0.28]}]}
  long rails: {sizes: {rail: 0.9}, parts: [{tube: [[w/2, 1.25, h - 0.15], [w/2, 1.35, 0.1]], radius: 0.022, mirror: x}]}
  compact: {sizes: {l: 1.25..1.45, w: 0.62, t: 0.1, rail: 0.2, post: 0.02}}
