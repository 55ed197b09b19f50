format: 1
id: detain-lasts-until-your-next-turn
title: A detained creature can't block, attack or use its abilities until its detainer's next turn
rules:
  2026-04: ["701.35a"]
players:
  - {name: Alex, hand: [Azorius Arrester], battlefield: [2 Plains, Hill Giant]}
  - {name: Bianca, battlefield: [Prodigal Sorcerer, Wall of Stone, Memnite]}
steps:
  - {cast: Azorius Arrester, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Prodigal Sorcerer]}]}
branches:
  - name: blocking
    steps:
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - block: {Prodigal Sorcerer: Hill Giant}
        by: Bianca
        no_control: The Wall blocks in its place
        refused: true
      - {block: {Wall of Stone: Hill Giant}, by: Bianca}
  - name: later
    steps:
      - {activate: Prodigal Sorcerer, by: Bianca, targets: [Alex], refused: true}
      - advance: {turn: Bianca, step: main-1}
      - {attack: {Prodigal Sorcerer: Alex}, by: Bianca, no_control: Memnite attacks in its place, refused: true}
      - {attack: {Memnite: Alex}, by: Bianca}
      - advance: {turn: Alex, step: upkeep}
      - {activate: Prodigal Sorcerer, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect: {players: {Alex: {life: 18}}}
