format: 1
id: combat-damage-is-simultaneous
title: An attacker and its blocker destroy each other before anyone gets priority in the damage step
rules:
  2026-04: ["510.2"]
players:
  - name: Alex
    battlefield: [Gray Ogre]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Gray Ogre: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Gray Ogre}, by: Bianca}
  - advance: combat-damage
  - expect:
      game: {stack: 0}
      cards: {Gray Ogre: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}
