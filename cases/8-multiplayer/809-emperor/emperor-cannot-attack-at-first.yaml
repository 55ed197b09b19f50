format: 1
id: emperor-cannot-attack-at-first
title: An emperor can attack an opposing general only once they sit next to each other
rules:
  2026-04: ["809.3c"]
examples: ["809.3c-1"]
notes: Both opposing generals are within Bianca's range of 2, but her own generals sit between.
game: {variant: emperor, teams: [[Alex, Bianca, Carissa], [Dan, Erin, Femi]], turn: Bianca}
players:
  - name: Alex
  - name: Bianca
    battlefield: [Hill Giant]
  - name: Carissa
  - name: Dan
  - name: Erin
  - name: Femi
branches:
  - name: generals-in-between
    steps:
      - {attack: {Hill Giant: Dan}, by: Bianca, refused: true}
      - {attack: {Hill Giant: Femi}, by: Bianca, refused: true}
  - name: general-has-left
    steps:
      - concede: Carissa
      - advance: {turn: Bianca, step: main-1}
      - {attack: {Hill Giant: Dan}, by: Bianca}
      - advance: end-combat
      - expect:
          players: {Dan: {life: 17}}
