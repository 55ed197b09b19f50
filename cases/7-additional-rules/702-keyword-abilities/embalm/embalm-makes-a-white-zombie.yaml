format: 1
id: embalm-makes-a-white-zombie
title: An embalmed token is a Zombie copy with no mana cost, made only as a sorcery
rules:
  2026-04: ["702.128a"]
players:
  - {name: Alex, graveyard: [Sacred Cat], battlefield: [Plains]}
  - {name: Bianca}
branches:
  - name: main phase
    steps:
      - {activate: Sacred Cat, by: Alex}
      - resolve: all
      - expect:
          cards: {Sacred Cat: {zone: exile}}
          count:
            - {token: Cat, colors: [white], subtypes: [Zombie, Cat], mana_value: 0, power: 1, keywords: [lifelink], is: 1}
  - name: end step
    steps:
      - advance: end
      - {activate: Sacred Cat, by: Alex, refused: true}
