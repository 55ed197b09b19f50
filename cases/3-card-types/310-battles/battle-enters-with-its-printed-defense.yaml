format: 1
id: battle-enters-with-its-printed-defense
title: A battle card has its printed defense, and enters with that many defense counters
rules:
  2026-04: ["310.4a", "310.4b"]
players:
  - name: Alex
    hand: [Invasion of Dominaria]
    battlefield: [3 Plains]
  - name: Bianca
steps:
  - expect:
      cards: {Invasion of Dominaria: {defense: 5}}
  - {cast: Invasion of Dominaria, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
  - expect:
      cards: {Invasion of Dominaria: {counters: {defense: 5}}}
