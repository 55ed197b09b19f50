format: 1
id: naming-an-adventure
title: Stomp can be named, which stops the Adventure and not the creature
rules:
  2026-04: ["201.4f"]
players:
  - name: Alex
    hand: [Meddling Mage, Bonecrusher Giant]
    battlefield: [Plains, Island, 3 Mountain]
  - name: Bianca
steps:
  - {cast: Meddling Mage, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: Stomp}
  - {cast: Bonecrusher Giant, by: Alex, targets: [Bianca], face: Stomp, refused: true}
  - {cast: Bonecrusher Giant, by: Alex}
  - resolve: all
  - expect: {cards: {Bonecrusher Giant: {zone: battlefield}}}
