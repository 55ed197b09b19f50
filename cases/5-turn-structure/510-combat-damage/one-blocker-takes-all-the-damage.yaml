format: 1
id: one-blocker-takes-all-the-damage
title: All of a blocked attacker's damage goes to its only blocker and none to the player
rules:
  2026-04: ["510.1c"]
players:
  - name: Alex
    battlefield: [Craw Wurm]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Craw Wurm: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Craw Wurm}, by: Bianca}
  - advance: end-combat
  - expect:
      cards: {Grizzly Bears: {zone: graveyard}}
      players: {Bianca: {life: 20}}
