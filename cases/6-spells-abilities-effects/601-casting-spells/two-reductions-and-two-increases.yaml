format: 1
id: two-reductions-and-two-increases
title: Each cost increase and each reduction counts
rules:
  2026-04: ["601.2f"]
players:
  - {name: Alex, hand: [Hill Giant], battlefield: [2 Sphere of Resistance, Helm of Awakening, 6 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Hill Giant, by: Alex}
  - expect: {count: [{name: Mountain, tapped: true, is: 5}]}
