format: 1
id: other-creatures-deal-no-commander-damage
title: Twenty-one combat damage from a creature that is no commander does not lose the game
rules:
  2026-04: ["903.10a"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, counters: {+1/+1: 19}}]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 19, status: playing}}}
