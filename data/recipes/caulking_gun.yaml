name: caulking gun
aliases: [sealant gun, caulk gun]
keywords: [tool, silicone, decorating, cartridge, mastic]
description: A cartridge with a nozzle, pushed by a long rod from a pistol grip.
sizes: {l: 0.21..0.23, rod: 0.06..0.22}
parts:
  - {revolve: [[0.025, 0], [0.025, l], [0.008, l], [0.002, l + 0.09]], turn: [0, 90, 0]}
  - {tube: [[0, 0, 0], [-rod, 0, 0], [-rod - 0.01, 0, -0.04]], radius: 0.004}
  - {tube: [[-0.015, 0, 0.02], [-0.025, 0, -0.04], [-0.05, 0, -0.13]], radius: [0.016, 0.011], square: 0.7}
  - {tube: [[-0.01, 0, -0.02], [0.01..0.04, 0, -0.125]], radius: 0.007, square: 0.7}
