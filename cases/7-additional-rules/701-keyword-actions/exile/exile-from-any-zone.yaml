format: 1
id: exile-from-any-zone
title: A card is exiled from wherever it is
rules:
  2026-04: ["701.13a"]
players:
  - name: Alex
    battlefield: [5 Plains, Swamp]
    hand: [Angelic Edict, Cremate]
  - name: Bianca
    battlefield: [Grizzly Bears]
    graveyard: [Hill Giant]
steps:
  - {cast: Angelic Edict, by: Alex, targets: [Grizzly Bears], pay: [5 Plains]}
  - resolve: all
  - {cast: Cremate, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      players: {Bianca: {exile: [Grizzly Bears, Hill Giant], graveyard: 0}}
