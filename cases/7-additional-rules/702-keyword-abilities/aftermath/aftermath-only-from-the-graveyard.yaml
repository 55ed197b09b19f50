format: 1
id: aftermath-only-from-the-graveyard
title: An aftermath half is cast only from the graveyard and is then exiled
rules:
  2026-04: ["702.127a"]
players:
  - name: Alex
    battlefield: [2 Mountain, 3 Swamp]
    hand: [Cut]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Cut, by: Alex, face: Ribbons, x: 1, refused: true}
  - {cast: Cut, by: Alex, targets: [Hill Giant], pay: [2 Alex's Mountain]}
  - resolve: all
  - expect:
      cards: {Cut: {zone: graveyard}}
  - {cast: Cut, by: Alex, face: Ribbons, x: 1}
  - resolve: all
  - expect:
      players: {Bianca: {life: 19}}
      cards: {Cut: {zone: exile}}
