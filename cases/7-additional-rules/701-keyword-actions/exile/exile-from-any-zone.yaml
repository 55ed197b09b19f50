format: 1
id: exile-from-any-zone
title: A card is exiled from wherever it is
rules:
  2026-04: ["701.13a"]
players:
  - name: Alex
    battlefield: [Plains, Swamp]
    hand: [Swords to Plowshares, Cremate]
  - name: Bianca
    battlefield: [Grizzly Bears]
    graveyard: [Hill Giant]
steps:
  - {cast: Swords to Plowshares, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Cremate, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      players: {Bianca: {exile: [Grizzly Bears, Hill Giant], graveyard: 0}}
