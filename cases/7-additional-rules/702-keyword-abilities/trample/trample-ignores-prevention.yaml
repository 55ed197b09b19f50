format: 1
id: trample-ignores-prevention
title: A blocker with protection must still be assigned its toughness, and no more
rules:
  2026-04: ["702.19b"]
examples: ["702.19b-2"]
players:
  - name: Alex
    battlefield: [Colossal Dreadmaw]
  - name: Bianca
    battlefield: [Vodalian Zombie]
steps:
  - {attack: {Colossal Dreadmaw: Bianca}, by: Alex}
  - {block: {Vodalian Zombie: Colossal Dreadmaw}, by: Bianca}
  - advance: end-combat
    choices:
      - {by: Alex, assign: {Vodalian Zombie: 1, Bianca: 5}, refused: true}
      - {by: Alex, assign: {Vodalian Zombie: 2, Bianca: 4}}
  - expect:
      players: {Bianca: {life: 16}}
      cards: {Vodalian Zombie: {zone: battlefield, damage: 0}}
