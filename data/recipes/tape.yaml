name: tape
aliases: [tape roll, roll of tape, adhesive tape, sticky tape]
keywords: [stationery, packing, duct tape, masking tape, sellotape, electrical tape]
description: A short, thick-walled ring of wound tape.
sizes: {core: 0.038, r: core + (0.006..0.024), w: 0.048}
parts:
  - {revolve: [[core, 0], [r, 0], [r, w], [core, w]], loop: true}
  - {box: [[0, 1.4*r], 0.0004, [0, w]], at: [0, -r, 0], chance: 0.25}
variants:
  wide: {weight: 2}
  masking: {sizes: {w: 0.018..0.03}}
  small: {sizes: {core: 0.0127, w: 0.012..0.019, r: 0.02..0.03}}
  electrical: {sizes: {core: 0.017..0.02, w: 0.019, r: 0.027..0.037}}
