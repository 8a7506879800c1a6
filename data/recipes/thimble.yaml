name: thimble
keywords: [sewing, craft, finger, needlework, metal]
description: A small, hollow, round-topped cap with a rim.
sizes: {r: 0.008..0.01, h: r*(2.1..2.7), top: r*(0.7..0.82)}
parts: [{revolve: [[r, 0], [top, 0.85*h], [0.7*top, h*(1 - 0.04*domed)], [0, h]], wall: 0.0006}, {ring: r, radius: 0.0007}]
variants: {domed: {sizes: {domed: 1}}, flat: {sizes: {domed: 0}}}
