format: 1
id: granted-static-ability-keeps-its-place
title: "Colossus Hammer with Rune of Flight gives flying, even when it is equipped afterwards"
rules:
  2026-04: ["613.7a"]
examples: ["613.7a-1"]
players:
  - name: Alex
    hand: [Rune of Flight]
    battlefield: [Colossus Hammer, Grizzly Bears, 10 Island]
  - name: Bianca
steps:
  - {cast: Rune of Flight, by: Alex, targets: [Colossus Hammer]}
  - resolve: all
  - {activate: Colossus Hammer, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 12, toughness: 12, keywords: [flying]}}}
