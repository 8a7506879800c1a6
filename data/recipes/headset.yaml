name: headset
parent: headphones
keywords: [electronics, audio, gaming, microphone, call centre, aviation]
description: One or two ear cups on an arched band, with a microphone on a boom.
sizes: {r: 0.072..0.092, cup: 0.09..0.11, thick: 0.035..0.05, band: 0.014..0.022, boom: 0.09..0.13}
define:
  ear cup:
    - {revolve: [[0, 0.1], [0.25, 0.1], [0.3, -0.5], [0.46, -0.45], [0.5, -0.1], [0.45, 0.25], [0.3, 0.5], [0, 0.5]], scale: [cup, cup*(0.78..1), thick], turn: [0, 92..105, 0], at: [0.75*r, 0, -0.035]}
parts:
  - {tube: [[-0.9*r, 0, -0.01], [-r, 0, 0.04], [-0.65*r, 0, 1.1*r], [0, 0, 1.35*r], [0.65*r, 0, 1.1*r], [r, 0, 0.04], [0.9*r, 0, -0.03]], radius: band, flatten: [0.3, 1, 0.3], smooth: true}
  - {tube: [[0.88*r, 0, -0.04], [0.85*r, -0.6*boom, -0.07], [0.3*r, -boom, -0.075]], radius: 0.003, smooth: true}
  - {ellipsoid: [0.03, 0.016, 0.016], at: [0.3*r, -boom, -0.075]}
variants:
  gaming:
    weight: 3
    parts: [{use: ear cup, mirror: x}]
  office:
    weight: 2
    sizes: {cup: 0.05..0.07, thick: 0.02..0.03, band: 0.005..0.01}
    parts: [{use: ear cup, mirror: x}]
  one ear:
    sizes: {cup: 0.05..0.065, thick: 0.02..0.028, band: 0.005..0.009}
    parts: [{use: ear cup}, {box: [0.01, 0.04, 0.022], round: 0.004, at: [-0.9*r, 0, -0.01]}]
  aviation:
    sizes: {cup: 0.1..0.12, thick: 0.055..0.065, r: 0.09..0.1}
    parts: [{use: ear cup, mirror: x}, {ellipsoid: [0.11, 0.055, 0.03], at: [0, 0, 1.27*r]}]
