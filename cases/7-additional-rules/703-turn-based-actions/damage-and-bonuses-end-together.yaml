format: 1
id: damage-and-bonuses-end-together
title: A creature kept alive by Giant Growth survives the cleanup step
rules:
  2026-04: ["703.4p"]
players:
  - name: Alex
    hand: [Giant Growth, Lightning Bolt]
    battlefield: [Forest, Mountain, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Lightning Bolt, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Grizzly Bears: {zone: battlefield, damage: 0, power: 2, toughness: 2}
        Lightning Bolt: {zone: graveyard}
