format: 1
id: void-maw-uses-only-its-own-exiles
title: Void Maw can spend a card that it exiled, and no other card in exile
rules:
  2008-10: ["419.6j"]
  2026-04: ["614.14", "607.2b"]
players:
  - name: Alex
    hand: [Swords to Plowshares, Shock]
    battlefield: [Void Maw, Plains, Mountain]
  - name: Bianca
    battlefield: [Hill Giant, Grizzly Bears]
steps:
  - cast: Swords to Plowshares
    by: Alex
    targets: [Hill Giant]
  - resolve: all
  - activate: Void Maw
    by: Alex
    refused: true
  - cast: Shock
    by: Alex
    targets: [Grizzly Bears]
  - resolve: all
  - activate: Void Maw
    by: Alex
  - resolve: all
  - expect:
      cards:
        Void Maw: {power: 6}
        Grizzly Bears: {zone: graveyard}
        Hill Giant: {zone: exile}
