name: impeller
keywords: [machine part, pump, turbine, rotor, vanes, blower]
description: A hub with a ring of curved vanes on a backing disc.
sizes: {r: 0.04..0.15, h: r*(0.25..0.45), vanes: round(5..9)}
define:
  vane: [{extrude: [[0.2*r, 0], [0.55*r, 0.1*r], [0.78*r, 0.35*r], [0.8*r, 0.58*r], [0.73*r, 0.37*r], [0.53*r, 0.15*r], [0.2*r, 0.05*r]], depth: [0, h]}]
parts: [{cylinder: [2*r, 2*r, 0.05*r], wall: 0.9*r}]
variants:
  open: {weight: 2, parts: [{use: vane, around: vanes}, {cylinder: [0.45*r, 0.45*r, [0, 1.3*h]], wall: 0.12*r}]}
  compressor: {parts: [{revolve: [[r, 0], [0.5*r, 0.15*r], [0.25*r, 0.45*r], [0.18*r, 0.9*r]]}, {extrude: [[0.15*r, 0], [r, 0], [r, 0.17*r], [0.72*r, 0.35*r], [0.62*r, 0.8*r], [0.15*r, 0.8*r]], plane: xz, depth: 0.025*r, turn: [14, 0, 0], around: vanes + 4}]}
  shrouded: {parts: [{use: vane, around: vanes}, {revolve: [[r, h], [0.5*r, 1.1*h], [0.45*r, 1.7*h]], wall: 0.04*r}]}
  cage: {parts: [{box: [0.2*r, 0.02*r, [0, r]], turn: [0, 0, 35], at: [0.9*r, 0, 0], around: 22}, {cylinder: [2*r, 2*r, 0.04*r], wall: 0.2*r, at: [0, 0, r]}]}
