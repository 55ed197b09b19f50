format: 1
id: damage-removes-defense-counters
title: Damage to a battle removes defense counters, and its defense falls with them
rules:
  2026-04: ["310.6", "310.4c"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Invasion of Innistrad, Mountain]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Invasion of Innistrad]}
  - resolve: all
  - expect:
      cards: {Invasion of Innistrad: {counters: {defense: 3}, defense: 3}}
