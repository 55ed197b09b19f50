format: 1
id: double-strike-lost-between-steps
title: A creature that loses double strike after its first hit gets no second
rules:
  2026-04: ["702.4c"]
players:
  - name: Alex
    battlefield: [Fencing Ace]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Noggle the Mind]
steps:
  - {attack: {Fencing Ace: Bianca}, by: Alex}
  - advance: first-strike-damage
  - {cast: Noggle the Mind, by: Bianca, targets: [Fencing Ace]}
  - resolve: all
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 19}}
