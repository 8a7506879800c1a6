name: conveyor
aliases: [conveyor belt]
keywords: [factory, warehouse, belt, rollers, production line, machine]
description: A long belt or bed of rollers between two rails, on legs.
sizes: {l: 2..5, w: 0.45..0.9, h: 0.65..0.95}
define:
  rails: [{box: [l, 0.04, 0.12], at: [0, w/2, 0], mirror: y}]
  belt: [{use: rails}, {box: [l + 0.1, 0.14, w], corner: 0.068, turn: [90, 0, 0]}]
  legs: [{parts: [{box: [0.06, 0.06, [-h, 0]], at: [0, w/2, 0], mirror: y}, {box: [0.04, w, 0.04], at: [0, 0, -0.7*h]}], at: [-0.42*l, 0, 0], to: [0.42*l, 0, 0], repeat: 2 + (l > 3)}]
variants:
  belt: {weight: 3, parts: [{use: belt}, {use: legs}, {box: [0.3, 0.25, 0.22], round: 0.04, at: [0.42*l, w/2 + 0.1, -0.08], chance: 0.5}]}
  roller: {weight: 2, sizes: {l: 1.5..3}, parts: [{use: rails}, {cylinder: [0.06, 0.06, w], turn: [90, 0, 0], at: [-0.48*l, 0, 0.03], to: [0.48*l, 0, 0.03], repeat: l/0.14}, {use: legs}]}
  inclined: {parts: [{use: belt, turn: [0, -20, 0]}, {box: [0.07, 0.07, [-0.17*l - 0.4, 0.364*l*(0.75*f - 0.4)]], at: [-0.4*l, w/2, 0], to: [0.35*l, w/2, 0], repeat: 2, mirror: y}, {box: [0.75*l, 0.06, 0.06], at: [-0.025*l, w/2, -0.17*l - 0.3], mirror: y}]}
  curved: {parts: [{ring: 1.2, radius: w/2, sweep: 90, scale: [1, 1, 0.18]}, {parts: [{box: [0.06, 0.06, [-h, 0]], at: [1.2 - 0.42*w, 0, 0], to: [1.2 + 0.42*w, 0, 0], repeat: 2}], around: 3, arc: 90}]}
  low: {sizes: {h: 0.2..0.3, l: 1.5..3}, parts: [{use: belt}, {use: legs}]}
