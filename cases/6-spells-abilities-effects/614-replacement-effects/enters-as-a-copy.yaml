format: 1
id: enters-as-a-copy
title: Clone is already a copy when it arrives, so it is never a 0/0
rules:
  2008-10: ["419.1b"]
  2026-04: ["614.1c"]
players:
  - name: Alex
    hand: [Clone]
    battlefield: [4 Island]
  - name: Bianca
    battlefield: [Hill Giant, Grizzly Bears]
steps:
  - cast: Clone
    by: Alex
  - resolve: top
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Hill Giant]}
  - expect:
      game: {stack: 0}
      cards:
        Clone: {zone: battlefield, name: Hill Giant, toughness: 3}
