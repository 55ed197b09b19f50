format: 1
id: double-strike-twice-is-still-two-hits
title: A second instance of double strike adds no hit
rules:
  2026-04: ["702.4e"]
players:
  - name: Alex
    battlefield: [Fencing Ace, 2 Mountain]
    hand: [Raking Claws]
  - name: Bianca
steps:
  - {cast: Raking Claws, by: Alex, targets: [Fencing Ace]}
  - resolve: all
  - {attack: {Fencing Ace: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 18}}
