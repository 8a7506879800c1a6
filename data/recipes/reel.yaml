name: reel
keywords: [cable drum, hose reel, film reel, winding, wire, tape]
description: A drum with two wide flanges that turns on its axle, often in a stand with a crank.
sizes: {r: 0.15..0.25, w: r*(0.8..1.3), core: r*(0.45..0.8)}
define:
  drum: [{cylinder: [2*core, 2*core, w], wall: core - 0.1*r, turn: [0, 90, 0]}, {cylinder: [2*r, 2*r, 0.06*r], wall: 0.9*r, turn: [0, 90, 0], at: [w/2, 0, 0], mirror: x}]
  stand: [{tube: [[0, -r, -1.2*r], [0.65*w, -r, -1.2*r], [0.65*w, 0, 0], [0.65*w, r, -1.2*r], [0, r, -1.2*r]], radius: 0.011, mirror: x}, {tube: [[-0.7*w, 0, 0], [0.8*w, 0, 0], [0.8*w, 0, 0.6*r], [0.8*w + 0.08, 0, 0.6*r]], radius: 0.012}]
variants:
  cable drum: {weight: 2, sizes: {r: 0.25..0.9, w: r*(1..1.5)}, parts: [{use: drum}]}
  hose: {weight: 2, parts: [{use: drum}, {use: stand}]}
  film: {sizes: {r: 0.09..0.19, w: 0.14*r}, parts: [{cylinder: [2*r, 2*r, 0.002], turn: [0, 90, 0], at: [w/2, 0, 0], mirror: x}, {cylinder: [0.5*r, 0.5*r, 2*w], turn: [0, 90, 0], at: [0, 0, 0.6*r], around: 5|6, axis: x, cut: true}, {cylinder: [0.7*r, 0.7*r, w], turn: [0, 90, 0]}]}
  extension lead: {sizes: {r: 0.12..0.15, w: 0.7*r}, parts: [{use: drum}, {tube: [[0, -0.8*r, -1.15*r], [0.7*w, -0.8*r, -1.15*r], [0.7*w, 0, 0], [0.7*w, 0, 1.4*r], [-0.5*w, 0, 1.4*r]], radius: 0.009}, {tube: [[0.7*w, 0, 0], [0.7*w, 0.8*r, -1.15*r], [-0.5*w, 0.8*r, -1.15*r]], radius: 0.009}]}
  narrow: {sizes: {r: 0.05..0.15, w: r*(0.25..0.5)}, parts: [{use: drum}]}
