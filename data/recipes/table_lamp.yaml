name: table lamp
parent: lamp
keywords: [lighting, shade, bedside lamp, living room, ceramic, night light]
description: A short lamp with a broad shade over a stem or a vase-like base.
sizes: {h: 0.38..0.7, r: h*(0.24..0.36), shade: h*(0.33..0.45), stem: h - shade, narrow: 0.55..1, square: 0}
define:
  shade:
    - {cylinder: [2*r, 2*r, [stem, h]], taper: narrow, square: square, open: true}
    - {ellipsoid: [0.055, 0.055, [stem - 0.02, stem + 0.1]]}
variants:
  vase base:
    weight: 3
    sizes: {belly: r*(0.4..0.65)}
    parts:
      - {use: shade}
      - {revolve: [[0.55*belly, 0], [belly, stem*(0.3..0.55)], [0.5*belly, 0.8*stem], [0.012, 0.9*stem], [0.012, stem]], smooth: true}
  stick:
    weight: 3
    parts:
      - {use: shade}
      - {revolve: [[0.5*r, 0], [0.5*r, 0.015], [0.009, 0.02], [0.009, stem]]}
  turned:
    weight: 2
    sizes: {narrow: 0.4..0.6}
    parts:
      - {use: shade}
      - {revolve: [[0.5*r, 0], [0.45*r, 0.06*stem], [0.1*r, 0.18*stem], [0.28*r, 0.4*stem], [0.08*r, 0.7*stem], [0.18*r, 0.78*stem], [0.01, stem]]}
  block:
    sizes: {square: 0|1, narrow: 1}
    parts:
      - {use: shade}
      - {cylinder: [0.7*r, 0.7*r, [0, 0.9*stem]], square: square}
      - {cylinder: [0.02, 0.02, [0, stem]]}
  mushroom:
    sizes: {h: 0.28..0.45, r: 0.42*h}
    parts:
      - {revolve: [[r, stem], [0.85*r, stem + 0.55*shade], [0.45*r, stem + 0.9*shade], [0, h]], smooth: true, open: true}
      - {revolve: [[0.55*r, 0], [0.2*r, 0.25*stem], [0.12*r, h - 0.02]]}
  tripod:
    parts:
      - {use: shade}
      - {tube: [[0, 0, stem], [0.8*r, 0, 0]], radius: 0.009, around: 3}
