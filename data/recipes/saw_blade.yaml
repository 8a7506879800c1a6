name: saw blade
parent: blade
keywords: [cutting, circular saw, teeth, disc, woodworking]
description: A thin steel disc or strip with teeth along its edge.
sizes: {r: 0.07..0.16, teeth: round(18..30), tooth: 0.1*r}
define:
  round: [{cylinder: [2*r, 2*r, 0.002], wall: 0.87*r}, {extrude: [[0.97*r, -3.1*r/teeth], [r + tooth, 2.8*r/teeth], [0.97*r, 1.6*r/teeth]], depth: 0.002, around: teeth}]
variants:
  rip: {weight: 2, parts: [{use: round}]}
  coarse: {sizes: {teeth: round(10..16), tooth: 0.25*r}, parts: [{use: round}]}
  fine: {sizes: {teeth: 44, tooth: 0.06*r}, parts: [{use: round}]}
  strip: {parts: [{box: [[-0.02, 2*r], [0, 0.016], 0.0012]}, {extrude: [[0, 0.001], [0, -0.005], [0.1*r, 0.001]], depth: 0.0012, step: [0.1*r, 0, 0], repeat: 20}]}
