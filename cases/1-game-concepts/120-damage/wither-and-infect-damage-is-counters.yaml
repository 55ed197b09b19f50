format: 1
id: wither-and-infect-damage-is-counters
title: Damage to a creature from a source with wither or infect is -1/-1 counters and is not marked
rules:
  2026-04: ["120.3d"]
players:
  - name: Alex
    battlefield: [Sickle Ripper, Glistener Elf]
  - name: Bianca
    battlefield: [Horned Turtle]
branches:
  - name: wither
    steps:
      - {attack: {Sickle Ripper: Bianca}, by: Alex}
      - {block: {Horned Turtle: Sickle Ripper}, by: Bianca}
      - advance: end-combat
      - expect: {cards: {Horned Turtle: {damage: 0, counters: {-1/-1: 2}}}}
  - name: infect
    steps:
      - {attack: {Glistener Elf: Bianca}, by: Alex}
      - {block: {Horned Turtle: Glistener Elf}, by: Bianca}
      - advance: end-combat
      - expect: {cards: {Horned Turtle: {damage: 0, counters: {-1/-1: 1}}}}
