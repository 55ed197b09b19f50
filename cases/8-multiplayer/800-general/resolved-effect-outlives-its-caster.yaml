format: 1
id: resolved-effect-outlives-its-caster
title: An effect that gives no control goes on after its caster has left
rules:
  2014-07: ["800.4a"]
  2026-04: ["800.4a"]
notes: >-
  Leaving takes away a player's objects and control effects. The bonus from a Giant Growth that has
  resolved is neither.
players:
  - {name: Alex, battlefield: [Runeclaw Bear]}
  - {name: Bianca, hand: [Giant Growth], battlefield: [Forest]}
  - name: Carissa
steps:
  - cast: Giant Growth
    by: Bianca
    targets: [Runeclaw Bear]
  - resolve: all
  - concede: Bianca
  - expect:
      cards:
        Giant Growth: {zone: gone}
        Runeclaw Bear: {power: 5, toughness: 5}
