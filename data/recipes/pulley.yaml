name: pulley
aliases: [sheave]
keywords: [machine part, wheel, belt, rope, block and tackle, hoist]
description: A wheel with a grooved or flanged rim for a belt or rope, on a bored hub.
sizes: {r: 0.025..0.13, w: r*(0.25..0.42), bore: r*(0.12..0.2), groove: r*(0.15..0.22)}
define:
  rim:
    - {revolve: [[0.7*r, -w/2], [r, -w/2], [r, -0.38*w], [r - groove, -0.1*w], [r - groove, 0.1*w], [r, 0.38*w], [r, w/2], [0.7*r, w/2]], loop: true}
  wheel:
    - {use: rim}
    - {cylinder: [1.5*r, 1.5*r, 0.35*w], wall: 0.75*r - 1.2*bore}
parts:
  - {cylinder: [4*bore, 4*bore, [-w/2, w*(0.5..1.3)]], wall: bore}
variants:
  v belt: {weight: 3, parts: [{use: wheel}]}
  spoked: {parts: [{use: rim}, {box: [[1.5*bore, 0.75*r], 0.15*r, 0.4*w], around: 4|5|6}]}
  stepped: {weight: 2, sizes: {shrink: 0|0.2}, parts: [{use: wheel, scale: [1 - shrink*i, 1 - shrink*i, 1], step: [0, 0, w], repeat: 2|3}]}
  flanged:
    sizes: {w: r*(0.6..1), bore: 0.28*r}
    parts: [{cylinder: [1.7*r, 1.7*r, w], wall: 0.85*r - 1.1*bore}, {cylinder: [2*r, 2*r, 0.06*r], wall: 0.5*r, at: [0, 0, w/2], mirror: z}]
  block:
    parts:
      - {use: wheel}
      - {box: [[-0.35*r, 1.3*r], 0.6*r, 0.07*r], at: [0, 0, 0.6*w], mirror: z}
      - {box: [0.1*r, 0.6*r, 1.3*w], at: [1.3*r, 0, 0]}
      - {ring: 0.35*r, radius: 0.09*r, at: [1.7*r, 0, 0]}
