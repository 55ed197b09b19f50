format: 1
id: copied-void-maw-has-its-own-link
title: A copy of Void Maw can spend the cards that it exiled, but not those that the original did
rules:
  2008-10: ["419.6j"]
  2026-04: ["614.14", "607.5"]
players:
  - name: Alex
    hand: [Clone, Shock]
    battlefield: [Void Maw, 4 Island, Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - cast: Clone
    by: Alex
    pay: [4 Island]
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Void Maw]}
  - cast: Shock
    by: Alex
    targets: [Grizzly Bears]
branches:
  - name: exiled-by-the-copy
    steps:
      - resolve: all
        choices:
          - {by: Bianca, first: Clone}
      - activate: Void Maw
        by: Alex
        refused: true
      - activate: Clone
        by: Alex
      - resolve: all
      - expect:
          cards:
            Clone: {power: 6}
            Grizzly Bears: {zone: graveyard}
  - name: exiled-by-the-original
    steps:
      - resolve: all
        choices:
          - {by: Bianca, first: Void Maw}
      - activate: Clone
        by: Alex
        refused: true
      - activate: Void Maw
        by: Alex
      - resolve: all
      - expect:
          cards:
            Void Maw: {power: 6}
            Grizzly Bears: {zone: graveyard}
