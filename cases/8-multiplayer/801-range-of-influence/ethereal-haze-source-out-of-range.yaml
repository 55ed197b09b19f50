format: 1
id: ethereal-haze-source-out-of-range
title: Ethereal Haze stops the damage of creatures in range and of no others
rules:
  2014-07: ["801.13b"]
  2026-04: ["801.13b"]
examples: [prevent-by-source-out-of-range]
notes: >-
  Rob is in Alex's range and Carissa is not. Her Bear hurts him, and his Sorcerer does not hurt her.
  This is the printed stand-in for the invented enchantment of the rule's example.
game: {range: 1, turn: Carissa}
players:
  - {name: Alex, hand: [Ethereal Haze], battlefield: [Plains]}
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, battlefield: [Runeclaw Bear]}
  - {name: Rob, battlefield: [Prodigal Sorcerer]}
steps:
  - cast: Ethereal Haze
    by: Alex
  - resolve: all
  - activate: Prodigal Sorcerer
    by: Rob
    targets: [Carissa]
  - resolve: all
  - attack: {Runeclaw Bear: Rob}
    by: Carissa
  - advance: end-combat
  - expect:
      players:
        Rob: {life: 18}
        Carissa: {life: 20}
