format: 1
id: battle-enters-with-its-printed-defense
title: A battle card has its printed defense, and enters with that many defense counters
rules:
  2026-04: ["310.4a", "310.4b"]
players:
  - name: Alex
    hand: [Invasion of Innistrad]
    battlefield: [4 Swamp]
  - name: Bianca
steps:
  - expect:
      cards: {Invasion of Innistrad: {defense: 5}}
  - {cast: Invasion of Innistrad, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
  - expect:
      cards: {Invasion of Innistrad: {counters: {defense: 5}}}
