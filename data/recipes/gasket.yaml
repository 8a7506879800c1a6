name: gasket
keywords: [seal, machine part, engine, flange, rubber, head gasket]
description: A thin, flat seal with a large opening and bolt holes.
sizes: {r: 0.03..0.1, t: 0.002}
variants:
  round: {weight: 2, parts: [{cylinder: [2*r, 2*r, t], wall: r*(0.35..0.45)}, {cylinder: [0.16*r, 0.16*r, 3*t], at: [0.82*r, 0, 0], around: 4|6|8, cut: true}]}
  head: {parts: [{box: [0.42, 0.16, t], corner: 0.015}, {cylinder: [0.085, 0.085, 3*t], at: [-0.145, 0, 0], to: [0.145, 0, 0], repeat: 4, cut: true}]}
  oval: {parts: [{extrude: [[1.6*r, 0], [1.2*r, 0.4*r], [0, r], [-1.2*r, 0.4*r], [-1.6*r, 0], [-1.2*r, -0.4*r], [0, -r], [1.2*r, -0.4*r]], smooth: true, depth: t}, {cylinder: [1.4*r, 1.4*r, 3*t], cut: true}, {cylinder: [0.3*r, 0.3*r, 3*t], at: [1.2*r, 0, 0], mirror: x, cut: true}]}
  frame: {parts: [{box: [3*r, 2*r, t], corner: 0.3*r}, {box: [2.55*r, 1.55*r, 3*t], corner: 0.2*r, cut: true}]}
