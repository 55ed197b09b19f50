format: 1
id: lifelink-gains-all-damage-dealt
title: Lifelink gains the whole damage, even beyond the blocker's toughness
rules:
  2026-04: ["702.15b"]
players:
  - name: Alex
    battlefield: [Child of Night]
  - name: Bianca
    battlefield: [Llanowar Elves]
steps:
  - {attack: {Child of Night: Bianca}, by: Alex}
  - {block: {Llanowar Elves: Child of Night}, by: Bianca}
  - advance: combat-damage
  - expect:
      players: {Alex: {life: 22}}
      game: {stack: 0}
      cards: {Child of Night: {zone: graveyard}}
