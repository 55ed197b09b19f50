format: 1
id: cycle-or-discard-triggers-once
title: An ability that watches for cycling or discarding triggers once for a cycled card
rules:
  2026-04: ["702.29d"]
players:
  - name: Alex
    battlefield: [Horror of the Broken Lands, Swamp]
    hand: [Barren Moor]
  - name: Bianca
steps:
  - {activate: Barren Moor, by: Alex, ability: cycling}
  - resolve: all
  - expect:
      cards: {Horror of the Broken Lands: {power: 6, toughness: 5}}
