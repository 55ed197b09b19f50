format: 1
id: damage-takes-no-loyalty-or-defense-from-a-creature
title: Damage removes no loyalty or defense counters from a creature that is neither a planeswalker nor a battle
rules:
  2026-04: ["120.3", "120.3c", "120.3h"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [{card: Hill Giant, counters: {loyalty: 2, defense: 2}}]
steps:
  - {cast: Shock, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {damage: 2, counters: {loyalty: 2, defense: 2}}}}
