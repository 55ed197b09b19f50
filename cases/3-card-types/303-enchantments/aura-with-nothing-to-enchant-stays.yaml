format: 1
id: aura-with-nothing-to-enchant-stays
title: An Aura with nothing to enchant never enters the battlefield
rules:
  2026-04: ["303.4g"]
notes: "Had Scavenged Weaponry entered even briefly, its controller would draw a card."
players:
  - name: Alex
    hand: [2 Perennation]
    battlefield: [8 Plains, 2 Swamp, 2 Forest]
    graveyard: [Scavenged Weaponry, Glorious Anthem]
  - name: Bianca
steps:
  - {cast: 1 Perennation, by: Alex, targets: [Glorious Anthem], pay: [4 Plains, 1 Swamp, 1 Forest]}
  - resolve: all
  - {cast: 1 Perennation, by: Alex, targets: [Scavenged Weaponry]}
  - resolve: all
  - expect:
      cards: {Scavenged Weaponry: {zone: graveyard}, Glorious Anthem: {zone: battlefield}}
      players: {Alex: {hand: 0}}
