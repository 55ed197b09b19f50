format: 1
id: destroy-goes-to-the-owners-graveyard
title: A destroyed permanent goes to its owner's graveyard
rules:
  2026-04: ["701.8a"]
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, owner: Bianca}, 3 Swamp]
    hand: [Murder]
  - name: Bianca
steps:
  - {cast: Murder, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      players: {Bianca: {graveyard: [Grizzly Bears]}, Alex: {graveyard: [Murder]}}
