name: cauldron
parent: pot
keywords: [cookware, iron, witch, campfire, medieval, potion]
description: A big, round-bellied iron pot with a thick rim, on short legs or under a bail.
sizes: {r: 0.15..0.35, h: r*(1.3..1.65), mouth: r*(0.72..0.88)}
define:
  legs: [{tube: [[0.55*r, 0, 0.15*h], [0.7*r, 0, -r*(0.15..0.35)]], radius: [0.12*r, 0.06*r], around: 3|3|4}]
  ears: [{ring: 0.17*r, radius: 0.035*r, turn: [90, 0, 0], at: [mouth + 0.2*r, 0, 0.8*h], mirror: x}]
  bail: [{ring: 1.06*mouth, radius: 0.025*r, sweep: 180, turn: [60..90, 0, 0], at: [0, 0, h]}]
parts:
  - {revolve: [[0, 0], [0.6*r, 0.1*h], [r, 0.5*h], [mouth, 0.9*h], [mouth, h]], wall: 0.04*r, smooth: true}
  - {ring: mouth, radius: 0.07*r, at: [0, 0, h]}
variants:
  on legs: {weight: 3, parts: [{use: legs}, {use: ears}]}
  legs and bail: {weight: 2, parts: [{use: legs}, {use: bail}]}
  hanging: {parts: [{use: bail}]}
  wide: {sizes: {h: 1.1*r, mouth: 0.95*r}, parts: [{use: legs}, {use: ears}]}
