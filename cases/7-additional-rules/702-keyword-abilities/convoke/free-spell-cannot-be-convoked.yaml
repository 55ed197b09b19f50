format: 1
id: free-spell-cannot-be-convoked
title: No creature can be tapped for convoke when the spell costs nothing
rules:
  2026-04: ["702.51a", "601.2h"]
players:
  - name: Alex
    battlefield: [Chief Engineer]
    hand: [Ornithopter]
  - name: Bianca
steps:
  - {cast: Ornithopter, by: Alex, pay: [{convoke: Chief Engineer}], refused: true}
  - {cast: Ornithopter, by: Alex}
  - expect: {cards: {Ornithopter: {zone: stack}, Chief Engineer: {tapped: false}}}
