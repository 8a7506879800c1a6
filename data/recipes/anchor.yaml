name: anchor
aliases: [ship anchor]
keywords: [nautical, ship, boat, mooring, marine]
description: A shank with a ring and a crossbar on top and two curved, pointed arms below.
sizes: {h: 0.6..1.8, w: 0.33..0.43, r: 0.028..0.042, stock: 0}
define:
  shank: [{tube: [[0, 0, 0], [0, 0, 0.88]], radius: [1.2*r, 0.85*r]}, {ring: 0.07, radius: 0.6*r, turn: [90, 0, 0], at: [0, 0, 0.94]}]
  arm: [{tube: [[0, 0, 0], [0.62*w, 0, 0.07], [w, 0, 0.27]], radius: [1.25*r, 0.8*r], smooth: true}, {cylinder: [0.16, 0.07, [0, 0.18]], taper: 0, turn: [0, 22, 0], at: [0.94*w, 0, 0.22]}]
  classic: [{use: shank}, {use: arm, mirror: x}, {tube: [[-0.65*w, 0, 0.76], [0.65*w, 0, 0.76]], radius: 0.8*r, ends: round, turn: [0, 0, stock]}]
variants:
  emblem: {weight: 2, parts: [{use: classic, scale: h}]}
  admiralty: {sizes: {stock: 90}, parts: [{use: classic, scale: h}]}
  stockless: {parts: [{scale: h, parts: [{use: shank}, {box: [0.6, 0.18, 0.14], round: 0.03}, {box: [0.18, 0.1, [0, 0.48]], taper: 0.1, turn: [20, 0, 0], at: [0.21, 0, 0], mirror: x}]}]}
  grapnel: {sizes: {h: 0.35..0.7, r: 0.02}, parts: [{scale: h, parts: [{use: shank}, {use: arm, around: 4}]}]}
