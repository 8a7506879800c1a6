name: nail
keywords: [fastener, hardware, carpentry, tack, brad, spike]
description: A thin, pointed shank under a small, flat head.
sizes: {l: 0.03..0.12, r: l*(0.02..0.034), head: r*(2..2.8)}
define:
  shank: [{revolve: [[0, -l], [r, 4*r - l], [r, 0]]}]
  flat head: [{cylinder: [2*head, 2*head, 0.7*r]}]
variants:
  common: {weight: 3, parts: [{use: shank}, {use: flat head}]}
  clout: {sizes: {l: 0.02..0.04, r: 0.055*l, head: 3.2*r}, parts: [{use: shank}, {use: flat head}]}
  forged: {parts: [{box: [0.5*r, 0.5*r, [-l, 0]], taper: 6}, {box: [2.8*head, 2.8*head, [0, 2*r]], taper: 0.4}]}
  bent: {parts: [{tube: [[0, 0, 0], [0, 0, -0.4*l], [0.12*l, 0, -0.68*l], [l*(0.25..0.45), 0, -0.9*l]], radius: [r, r, r, r, r, r, 0.1*r], smooth: true}, {use: flat head}]}
  finishing: {parts: [{use: shank}, {ellipsoid: [3*r, 3*r, 3*r]}]}
