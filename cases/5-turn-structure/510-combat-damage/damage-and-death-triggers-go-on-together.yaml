format: 1
id: damage-and-death-triggers-go-on-together
title: A damage trigger may go on the stack above the trigger of a creature that died from the same combat damage
rules:
  2026-04: ["510.3a"]
players:
  - name: Alex
    battlefield: [Scroll Thief, Doomed Traveler]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Scroll Thief: Bianca, Doomed Traveler: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Doomed Traveler}, by: Bianca}
  - advance: combat-damage
    choices:
      - {by: Alex, order: [{ability: Doomed Traveler}, {ability: Scroll Thief}]}
    shows: []
  - expect:
      game: {priority: Alex, stack: [Scroll Thief, Doomed Traveler]}
