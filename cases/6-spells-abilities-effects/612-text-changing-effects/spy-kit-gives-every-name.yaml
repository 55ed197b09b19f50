format: 1
id: spy-kit-gives-every-name
title: A creature with Spy Kit shares a name with any nonlegendary creature
rules:
  2026-04: ["612.7"]
players:
  - name: Alex
    hand: [Bile Blight]
    battlefield: [2 Swamp]
  - name: Bianca
    battlefield: [Grizzly Bears, Craw Wurm, {card: Spy Kit, attached_to: Craw Wurm}]
steps:
  - {cast: Bile Blight, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {power: 4, toughness: 2}}}
