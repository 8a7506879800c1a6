name: beaker
keywords: [laboratory, chemistry, glassware, measuring, science]
description: A thin, straight-sided glass with a flared rim and a small pouring lip.
sizes: {r: 0.025..0.06, h: r*(2.5..2.9), flare: 1}
parts:
  - {revolve: [[0, 0], [0.92*r, 0], [r, 0.08*r], [flare*r, 0.94*h], [1.08*flare*r, h]], wall: 0.0015}
  - {extrude: [[0, -0.22*r], [0.3*r, 0], [0, 0.22*r]], depth: [0, 0.25*r], taper: 0.1, turn: [180, 0, 0], at: [flare*r, 0, h]}
variants: {low: {weight: 3}, tall: {sizes: {h: r*(3.5..4.2)}}, tapered: {sizes: {flare: 1.15..1.25}}}
