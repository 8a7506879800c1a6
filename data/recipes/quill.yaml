name: quill
aliases: [quill pen]
parent: pen
keywords: [stationery, writing, feather, ink, medieval]
description: A long, curved feather with a bare, pointed shaft.
sizes: {l: 0.24..0.34, w: 0.016..0.028, bow: 0.01..0.04}
define:
  feather:
    - {tube: [[0, 0, 0], [0, 0, 0.1*l], [0.2*bow, 0, 0.55*l], [bow, 0, l]], radius: [0.0005, 0.003, 0.002, 0.0005], smooth: true}
    - {tube: [[0, 0, 0.26*l], [0.1*bow, 0, 0.42*l], [0.45*bow, 0, 0.75*l], [bow, 0, l]], radius: [0.003, 0.85*w, w, 0.002], flatten: [1, 0.05, 1], smooth: true}
variants:
  bare: {weight: 2, parts: [{use: feather}]}
  in an inkwell: {parts: [{use: feather, turn: [0, 14, 0]}, {revolve: [[0.028, -0.01], [0.03, 0.02], [0.014, 0.032], [0.016, 0.045]], square: 0|0.8}]}
