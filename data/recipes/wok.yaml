name: wok
parent: pan
keywords: [cookware, kitchen, stir fry, chinese, kadai]
description: A wide, round-bottomed pan with a stick handle or two loops.
sizes: {r: 0.15..0.19, h: r*(0.48..0.6)}
define:
  stick: [{tube: [[0.96*r, 0, 0.85*h], [r + (0.16..0.21), 0, h + (0.02..0.06)]], radius: [0.01, 0.016], ends: round}]
  loop: [{ring: 0.045, radius: 0.005, sweep: 180, turn: [35, 0, 90], at: [-0.97*r, 0, h]}]
parts: [{revolve: [[0, 0], [0.4*r, 0.07*h], [0.78*r, 0.5*h], [r, h]], wall: 0.002, smooth: true}]
variants:
  stick handle: {weight: 2, parts: [{use: stick}]}
  two loops: {weight: 2, parts: [{use: loop, mirror: x}]}
  stick and loop: {parts: [{use: stick}, {use: loop}]}
  lidded: {parts: [{use: stick}, {revolve: [[0.95*r, 0.92*h], [0.65*r, h + 0.04], [0.012, h + 0.06], [0.025, h + 0.09]]}]}
