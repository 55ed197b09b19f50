format: 1
id: as-an-instant-needs-only-priority
title: An ability that is activated only as an instant can be used by a player who can't cast spells
rules:
  2026-04: ["304.5"]
players:
  - name: Alex
    hand: [Silence]
    battlefield: [Plains]
  - name: Bianca
    battlefield: [Lion's Eye Diamond]
steps:
  - {cast: Silence, by: Alex}
  - resolve: all
  - pass: Alex
  - {tap_for_mana: Lion's Eye Diamond, by: Bianca, mana: RRR}
  - expect:
      players: {Bianca: {mana: RRR}}
