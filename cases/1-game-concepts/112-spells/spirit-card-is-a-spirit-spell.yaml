format: 1
id: spirit-card-is-a-spirit-spell
title: Hisoka's Defiance counters a Spirit creature spell and cannot target a Bear
rules:
  2008-10: ["213.2"]
  2026-04: ["112.3"]
players:
  - name: Alex
    hand: [Phantom Centaur, Grizzly Bears]
    battlefield: [6 Forest]
  - name: Bianca
    hand: [Hisoka's Defiance]
    battlefield: [2 Island]
steps:
  - cast: Grizzly Bears
    by: Alex
  - cast: Hisoka's Defiance
    by: Bianca
    targets: [Grizzly Bears]
    refused: true
  - resolve: all
  - cast: Phantom Centaur
    by: Alex
  - cast: Hisoka's Defiance
    by: Bianca
    targets: [Phantom Centaur]
  - resolve: all
  - expect:
      cards:
        Phantom Centaur: {zone: graveyard}
