name: button
keywords: [clothing, sewing, fastener, haberdashery, push button]
description: A small rimmed disc with two or four holes, or a dome on a shank or a base.
sizes: {r: 0.006..0.014, t: r*(0.22..0.35)}
define:
  disc: [{revolve: [[0.9*r, 0], [r, 0.4*t], [0.95*r, t], [0.8*r, t], [0.72*r, 0.65*t], [0, 0.6*t]]}, {cylinder: [0.22*r, 0.22*r, 3*t], at: [0.3*r, 0, 0], around: holes, cut: true}]
variants:
  four holes: {weight: 2, parts: [{use: disc, sizes: {holes: 4}}]}
  two holes: {parts: [{use: disc, sizes: {holes: 2}}]}
  shank: {parts: [{revolve: [[r, 0], [0.75*r, 0.3*r], [0, 0.5*r]], smooth: true}, {ring: 0.22*r, radius: 0.07*r, turn: [90, 0, 0], at: [0, 0, -0.15*r]}]}
  push: {sizes: {r: 0.015..0.04}, parts: [{cylinder: [2*r, 2*r, [0, 0.4*r]], square: 0|0|0.9}, {revolve: [[0.72*r, 0], [0.72*r, 0.7*r], [0.5*r, 0.85*r], [0, 0.9*r]]}]}
