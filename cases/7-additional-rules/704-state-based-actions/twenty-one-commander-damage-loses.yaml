format: 1
id: twenty-one-commander-damage-loses
title: A player survives 20 combat damage from a commander and loses at 21
rules:
  2026-04: ["704.6c"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Battlegrowth]
    battlefield: [Forest, {card: "Isamaru, Hound of Konda", as: hound, commander: true, counters: {+1/+1: 18}}]
  - name: Bianca
branches:
  - name: twenty
    steps:
      - {attack: {hound: Bianca}, by: Alex}
      - advance: end-combat
      - expect: {players: {Bianca: {life: 20, status: playing}}}
  - name: twenty-one
    steps:
      - {cast: Battlegrowth, by: Alex, targets: [hound]}
      - resolve: all
      - {attack: {hound: Bianca}, by: Alex}
      - advance: combat-damage
      - expect: {players: {Bianca: {status: lost}}}
