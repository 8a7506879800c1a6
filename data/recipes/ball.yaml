name: ball
aliases: [sports ball]
keywords: [sport, toy, game, round, volleyball, beach ball, billiard ball, marble]
description: A smooth sphere, or the pointed oval used in rugby.
sizes:
  r: 0.03..0.13
define:
  globe:
    - {revolve: [[0, -r], [0.5*r, -0.866*r], [0.866*r, -0.5*r], [r, 0], [0.866*r, 0.5*r], [0.5*r, 0.866*r], [0, r]], smooth: true}
variants:
  smooth:
    weight: 4
    parts: [{use: globe}]
  seamed:
    weight: 2
    parts: [{use: globe}, {ring: 0.99*r, radius: 0.025*r, turn: [90, 0, 0], around: 3}]
  oval:
    sizes: {r: 0.085..0.095, l: r*(1.5..1.7)}
    parts: [{revolve: [[0, -l], [0.45*r, -0.8*l], [0.87*r, -0.4*l], [r, 0], [0.87*r, 0.4*l], [0.45*r, 0.8*l], [0, l]], smooth: true, turn: [0, 90, 0]}]
  small:
    weight: 2
    sizes: {r: 0.019..0.037}
    parts: [{use: globe}]
  large:
    sizes: {r: 0.15..0.37}
    parts: [{use: globe}]
