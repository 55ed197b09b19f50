format: 1
id: dual-land-makes-the-colour-that-a-cost-needs
title: A land with two colours pays for a spell with the one that it needs
rules:
  2026-04: ["601.2g", "601.2h"]
players:
  - name: Alex
    battlefield: [Taiga]
    hand: [Giant Growth]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears], pay: [Taiga]}
  - expect: {cards: {Giant Growth: {zone: stack}, Taiga: {tapped: true}}}
