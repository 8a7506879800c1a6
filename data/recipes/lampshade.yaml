name: lampshade
aliases: [light shade]
keywords: [lighting, lamp, fabric, shade, cover, drum]
description: A thin sleeve, cone or dome that goes round a bulb.
sizes: {r: 0.12..0.24, h: r*(1..1.5), top: 0.5..0.7}
define:
  spider:
    - {tube: [[0.02, 0, 0.85*h], [top*r, 0, h]], radius: 0.002, around: 3}
    - {ring: 0.02, radius: 0.003, at: [0, 0, 0.85*h]}
variants:
  empire:
    weight: 3
    parts:
      - {cylinder: [2*r, 2*r, [0, h]], taper: top, open: true}
      - {use: spider}
  drum:
    weight: 2
    sizes: {top: 0.9..1}
    parts:
      - {cylinder: [2*r, 2*r, [0, h]], taper: top, open: true}
      - {use: spider}
  bell:
    sizes: {top: 0.45}
    parts:
      - {revolve: [[r, 0], [0.7*r, 0.35*h], [0.5*r, 0.75*h], [top*r, h]], smooth: true, open: true}
      - {use: spider}
  dome:
    parts:
      - {revolve: [[r, 0], [0.88*r, 0.4*h], [0.5*r, 0.72*h], [0.02, 0.8*h]], smooth: true, open: true}
  square:
    parts:
      - {cylinder: [1.7*r, 1.7*r, [0, h]], taper: top, square: 1, open: true}
  shallow cone:
    parts:
      - {cylinder: [2*r, 2*r, [0, 0.7*h]], taper: 0.3, open: true}
