format: 1
id: undying-returns-once
title: Undying returns the creature with a +1/+1 counter, and not if it had one
rules:
  2026-04: ["702.93a"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Shock, Lightning Bolt]
  - name: Bianca
    battlefield: [Young Wolf]
steps:
  - {cast: Shock, by: Alex, targets: [Young Wolf]}
  - resolve: all
  - expect:
      cards:
        Young Wolf: {zone: battlefield, counters: {"+1/+1": 1}, power: 2, toughness: 2}
  - {cast: Lightning Bolt, by: Alex, targets: [Young Wolf]}
  - resolve: all
  - expect:
      cards: {Young Wolf: {zone: graveyard}}
