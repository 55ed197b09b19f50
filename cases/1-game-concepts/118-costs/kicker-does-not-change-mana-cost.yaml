format: 1
id: kicker-does-not-change-mana-cost
title: A kicked Burst Lightning still has mana value 1, so Mental Misstep counters it
rules:
  2026-04: ["118.8d", "202.4"]
players:
  - name: Alex
    hand: [Burst Lightning]
    battlefield: [5 Mountain]
  - name: Bianca
    hand: [Mental Misstep]
    battlefield: [Island]
steps:
  - cast: Burst Lightning
    by: Alex
    targets: [Bianca]
    choices:
      - {by: Alex, accept: true}
  - {cast: Mental Misstep, by: Bianca, targets: [Burst Lightning], pay: [1 Island]}
  - resolve: all
  - expect: {players: {Bianca: {life: 20}}, cards: {Burst Lightning: {zone: graveyard}}}
