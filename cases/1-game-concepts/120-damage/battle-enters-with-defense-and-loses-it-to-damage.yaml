format: 1
id: battle-enters-with-defense-and-loses-it-to-damage
title: A battle enters with its printed defense in counters, and damage removes that many
rules:
  2026-04: ["120.3h", "210.1", "122.1g"]
players:
  - name: Alex
    hand: [Invasion of Innistrad, Shock]
    battlefield: [4 Swamp, Mountain]
  - name: Bianca
steps:
  - {cast: Invasion of Innistrad, by: Alex, pay: [4 Swamp]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
  - expect: {cards: {Invasion of Innistrad: {counters: {defense: 5}}}}
  - {cast: Shock, by: Alex, targets: [Invasion of Innistrad]}
  - resolve: all
  - expect: {cards: {Invasion of Innistrad: {zone: battlefield, defense: 3, counters: {defense: 3}}}}
