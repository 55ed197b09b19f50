format: 1
id: persist-returns-once
title: Persist returns the creature with a -1/-1 counter, and not if it had one
rules:
  2026-04: ["702.79a"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Shock, Lightning Bolt]
  - name: Bianca
    battlefield: [Safehold Elite]
steps:
  - {cast: Shock, by: Alex, targets: [Safehold Elite]}
  - resolve: all
  - expect:
      cards:
        Safehold Elite: {zone: battlefield, counters: {"-1/-1": 1}, power: 1, toughness: 1}
  - {cast: Lightning Bolt, by: Alex, targets: [Safehold Elite]}
  - resolve: all
  - expect:
      cards: {Safehold Elite: {zone: graveyard}}
