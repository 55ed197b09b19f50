format: 1
id: damage-is-redirected-only-to-a-planeswalker
title: Damage to a player may be redirected to their planeswalker, and not to their creature
rules:
  2008-10: ["212.9g"]
players:
  - name: Alex
    battlefield: [Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [Jace Beleren, Grizzly Bears]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], refused: true}, {by: Alex, pick: [Jace Beleren]}]}
  - expect: {cards: {Jace Beleren: {counters: {loyalty: 1}}}}
