format: 1
id: battle-enters-with-defense-and-loses-it-to-damage
title: A battle enters with its printed defense in counters, and damage removes that many
rules:
  2026-04: ["120.3h", "210.1", "122.1g"]
players:
  - name: Alex
    hand: [Invasion of Zendikar, Shock]
    battlefield: [4 Forest, Mountain]
    library: [Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Invasion of Zendikar, by: Alex, pay: [4 Forest]}
  - resolve: all
    choices:
      - {by: Alex, pick: [], if_asked: true}
  - expect: {cards: {Invasion of Zendikar: {counters: {defense: 3}}}}
  - {cast: Shock, by: Alex, targets: [Invasion of Zendikar]}
  - resolve: all
  - expect: {cards: {Invasion of Zendikar: {zone: battlefield, defense: 1, counters: {defense: 1}}}}
