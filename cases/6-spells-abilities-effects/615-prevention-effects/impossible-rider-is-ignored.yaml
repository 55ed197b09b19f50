format: 1
id: impossible-rider-is-ignored
title: Phantom Centaur prevents damage even with no counter to remove
rules:
  2008-10: ["419.5"]
  2026-04: ["615.6"]
notes: >-
  Glorious Anthem keeps the Centaur alive without counters. Removing a counter is impossible, so
  only that part is left out.
players:
  - name: Alex
    battlefield: [Glorious Anthem, {card: Phantom Centaur, counters: {+1/+1: 1}}]
  - name: Bianca
    hand: [Shock, Lightning Bolt]
    battlefield: [2 Mountain]
steps:
  - cast: Shock
    by: Bianca
    targets: [Phantom Centaur]
  - resolve: all
  - expect:
      cards:
        Phantom Centaur: {counters: {+1/+1: 0}}
  - cast: Lightning Bolt
    by: Bianca
    targets: [Phantom Centaur]
  - resolve: all
  - expect:
      cards:
        Phantom Centaur: {zone: battlefield, damage: 0}
