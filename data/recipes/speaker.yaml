name: speaker
aliases: [loudspeaker]
keywords: [electronics, audio, hi-fi, subwoofer, soundbar, bluetooth speaker, smart speaker]
description: A cabinet with one or more round drivers set in its front.
sizes: {w: 0.14..0.25, d: w*(1..1.35), h: w*(1.5..1.9)}
define:
  cabinet:
    - {box: [w, d, [0, h]], round: 0.006}
    - {ellipsoid: [0.76*w, 0.35*w, 0.76*w], at: [0, -d/2, h - 1.1*w], step: [0, 0, -0.85*w], repeat: cones, cut: true}
    - {ring: 0.38*w, radius: 0.025*w, turn: [90, 0, 0], at: [0, -d/2, h - 1.1*w], step: [0, 0, -0.85*w], repeat: cones}
    - {ring: 0.13*w, radius: 0.03*w, turn: [90, 0, 0], at: [0, -d/2, h - 0.35*w]}
variants:
  bookshelf: {weight: 3, parts: [{use: cabinet, sizes: {cones: 1}}]}
  floor standing: {weight: 2, sizes: {w: 0.18..0.26, h: w*(3.6..5)}, parts: [{use: cabinet, sizes: {cones: 2|3}}, {box: [1.25*w, 1.15*d, 0.025]}]}
  subwoofer: {sizes: {w: 0.28..0.5, d: w, h: 1.08*w}, parts: [{box: [w, d, [0, h]], round: 0.012}, {ellipsoid: [0.8*w, 0.35*w, 0.8*w], at: [0, -d/2, h/2], cut: true}]}
  smart: {sizes: {w: 0.08..0.15}, parts: [{revolve: [[0.4*w, 0], [w/2, 0.1*h], [w/2, 0.9*h], [0.4*w, h]]}]}
  portable: {parts: [{box: [w, 0.06, 0.07], round: 0.015..0.029}]}
  soundbar: {parts: [{box: [0.6..1.1, 0.09, 0.06], round: 0.015}]}
  on a tripod:
    sizes: {w: 0.3..0.4, d: w}
    parts: [{use: cabinet, sizes: {cones: 1}}, {cylinder: [0.035, 0.035, [-0.9, 0]]}, {tube: [[0, 0, -0.7], [0.5, 0, -1.2]], radius: 0.014, around: 3}]
