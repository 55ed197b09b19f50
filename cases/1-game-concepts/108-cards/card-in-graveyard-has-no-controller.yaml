format: 1
id: card-in-graveyard-has-no-controller
title: The thief of a Reassembling Skeleton can't use its ability once it has died, and its owner can
rules:
  2026-04: ["108.4", "109.4"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, 2 Swamp, {card: Reassembling Skeleton, owner: Bianca}]
  - name: Bianca
    battlefield: [2 Swamp]
steps:
  - {cast: Shock, by: Alex, targets: [Reassembling Skeleton]}
  - resolve: all
  - {activate: Reassembling Skeleton, by: Alex, refused: true}
  - {activate: Reassembling Skeleton, by: Bianca}
  - resolve: all
  - expect: {cards: {Reassembling Skeleton: {zone: battlefield, controller: Bianca}}}
