format: 1
id: defending-player-of-a-planeswalker
title: The defending player for a creature attacking a planeswalker is that planeswalker's controller, even after the creature has gone
rules:
  2026-04: ["508.5"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Agate-Blade Assassin, Island]
  - name: Bianca
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}]
steps:
  - {attack: {Agate-Blade Assassin: ajani}, by: Alex}
branches:
  - name: still-attacking
    steps:
      - resolve: all
      - expect:
          players: {Bianca: {life: 19}}
  - name: gone
    steps:
      - {cast: Unsummon, by: Alex, targets: [Agate-Blade Assassin]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 19}}
