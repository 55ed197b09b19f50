format: 1
id: damage-and-pump-end-together
title: A creature kept alive by Giant Growth survives cleanup, because its damage goes at the same moment
rules:
  2026-04: ["514.2"]
players:
  - name: Alex
    hand: [Giant Growth]
    battlefield: [Grizzly Bears, Forest]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [Mountain]
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lightning Bolt, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - advance: end
  - expect:
      cards: {Grizzly Bears: {damage: 3, toughness: 5}}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Grizzly Bears: {zone: battlefield, damage: 0, toughness: 2}}
