name: propeller
aliases: [airscrew]
keywords: [blades, aircraft, boat, rotor, drone, machine part]
description: Two or more pitched blades round a hub.
sizes: {r: 0.15..0.9, hub: r*(0.08..0.14), blades: 3|4, chord: r*(0.15..0.22), pitch: 15..30, skew: 0}
parts:
  - {extrude: [[0, -0.2*chord], [0.45*r, -0.5*chord], [0.85*r, (skew - 0.38)*chord], [r, skew*chord], [0.85*r, (skew + 0.4)*chord], [0.45*r, 0.5*chord], [0, 0.2*chord]], smooth: true, depth: 0.025*r, turn: [pitch, 0, 0], around: blades}
variants:
  marine:
    weight: 3
    sizes: {hub: r*(0.18..0.25), blades: 3|3|4|5, chord: r*(2..2.6)/blades, pitch: 25..38, skew: 0..0.3}
    parts: [{cylinder: [2*hub, 2*hub, 0.55*r], taper: 0.8}, {cylinder: [hub, hub, r], cut: true}]
  two blades:
    weight: 2
    sizes: {blades: 2}
    parts: [{cylinder: [1.7*hub, 1.7*hub, 0.12*r]}]
  with spinner:
    weight: 2
    parts: [{revolve: [[1.3*hub, -0.6*hub], [1.2*hub, hub], [0.7*hub, 2.2*hub], [0, 3*hub]], smooth: true}]
  drone: {sizes: {r: 0.06..0.15, blades: 2|3, chord: r*(0.22..0.32), skew: 0.3}, parts: [{cylinder: [2*hub, 2*hub, 0.12*r], wall: 0.6*hub}]}
  many bladed: {sizes: {blades: 5|6|8, skew: 0.5}, parts: [{ellipsoid: [3.5*hub, 3.5*hub, 5*hub]}]}
