format: 1
id: kicker-does-not-change-mana-cost
title: A kicked Burst Lightning still has mana value 1, so Spell Blast with X as 1 counters it
rules:
  2026-04: ["118.8d", "202.4"]
players:
  - name: Alex
    hand: [Burst Lightning]
    battlefield: [5 Mountain]
  - name: Bianca
    hand: [Spell Blast]
    battlefield: [2 Island]
steps:
  - cast: Burst Lightning
    by: Alex
    targets: [Bianca]
    choices:
      - {by: Alex, accept: true}
  - {cast: Spell Blast, by: Bianca, targets: [Burst Lightning], x: 1}
  - resolve: all
  - expect: {players: {Bianca: {life: 20}}, cards: {Burst Lightning: {zone: graveyard}}}
