format: 1
id: up-to-two-is-not-three
title: "\"Up to two\" allows one target or two, and not three or an illegal one"
rules:
  2026-04: ["601.2c"]
players:
  - {name: Alex, hand: [Lead Astray], battlefield: [2 Plains]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant, Memnite, Forest]}
steps:
  - {cast: Lead Astray, by: Alex, targets: [Memnite, Hill Giant, Grizzly Bears], refused: true}
  - {cast: Lead Astray, by: Alex, targets: [Memnite, Forest], refused: true}
  - {cast: Lead Astray, by: Alex, targets: [Memnite]}
  - resolve: all
  - expect: {cards: {Memnite: {tapped: true}}}
