format: 1
id: twenty-one-commander-damage-loses
title: A player loses on the twenty-first point of combat damage from one commander, and not on the twentieth
rules:
  2026-04: ["104.3j"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Battlegrowth]
    battlefield: [Forest, {card: "Isamaru, Hound of Konda", commander: true, as: hound}]
  - name: Bianca
    commander_damage: {hound: 18}
branches:
  - name: twenty
    steps:
      - {attack: {hound: Bianca}, by: Alex}
      - advance: combat-damage
      - expect: {players: {Bianca: {life: 38, status: playing}}}
  - name: twenty-one
    steps:
      - {cast: Battlegrowth, by: Alex, targets: [hound]}
      - resolve: all
      - {attack: {hound: Bianca}, by: Alex}
      - advance: combat-damage
      - expect: {players: {Bianca: {status: lost}}}
