name: valve
keywords: [pipe fitting, plumbing, stopcock, gate valve, ball valve, industrial]
description: A short pipe body with a stem that carries a handwheel or a lever.
sizes: {r: 0.01..0.08, l: r*(2.4..3.4), stem: r*(4..7), wheel: r*(1.7..2.6), collar: r*(1.8..2.1), lip: 0.35*r, bulge: 1.4..1.7}
define:
  handwheel:
    - {ring: wheel, radius: 0.16*r}
    - {tube: [[0, 0, -0.2*r], [wheel, 0, 0]], radius: 0.12*r, around: 3|4|5}
parts:
  - {revolve: [[r, 0], [r, l - lip], [collar, l - lip], [collar, l]], turn: [0, 90, 0], mirror: x}
  - {ellipsoid: [2*bulge*r, 2*bulge*r, 2*bulge*r]}
  - {cylinder: [1.5*r, 1.5*r, 3*l], turn: [0, 90, 0], cut: true}
  - {revolve: [[0.9*r, 0.8*r], [0.85*r, 0.55*stem], [0.4*r, 0.7*stem], [0.2*r, 0.72*stem], [0.2*r, stem]]}
variants:
  flanged gate:
    weight: 3
    parts: [{use: handwheel, at: [0, 0, stem]}, {cylinder: [2.9*r, 2.9*r, 0.5*r], square: 0|0.7, at: [0, 0, 0.42*stem]}]
  ball:
    weight: 2
    sizes: {collar: 1.15*r, lip: 0.8*r, stem: 2.2*r, bulge: 1.25, l: r*(2..2.6)}
    parts: [{box: [[-0.4*r, r*(4.5..6.5)], 0.8*r, 0.2*r], turn: [0, -5, 0|0|90], at: [0, 0, stem]}]
  threaded globe:
    weight: 2
    sizes: {collar: 1.2*r, lip: 0.8*r, l: r*(2..2.5), stem: r*(4..5)}
    parts: [{use: handwheel, at: [0, 0, stem]}]
  actuated:
    parts: [{ellipsoid: [2.2*wheel, 2.2*wheel, 2*r], square: 0.2, at: [0, 0, stem + 0.7*r]}]
  tee handle: {sizes: {r: 0.01..0.016, collar: 1.15*r, lip: 0.8*r, stem: r*(3..4.5)}, parts: [{tube: [[-1.6*r, 0, stem], [1.6*r, 0, stem]], radius: 0.35*r, ends: round}]}
