format: 1
id: controller-pays-for-spellskite
title: A player's controller decides whether she pays with life or with mana
rules:
  2024-02: ["720.5", "720.5a"]
  2026-04: ["723.5", "723.5a"]
examples: [controller-pays-spellskite-with-life, controller-pays-spellskite-with-mana]
notes: >-
  Either way it is Bianca's life or Bianca's Island that pays, though Alex has both to spare.
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mindslaver, 4 Swamp, Mountain, Island]
  - {name: Bianca, battlefield: [Spellskite, Island]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
    pay: [4 Swamp]
  - advance: {turn: Bianca, step: upkeep}
  - cast: Shock
    by: Alex
    targets: [Bianca]
branches:
  - name: life
    steps:
      - activate: Spellskite
        by: Bianca
        decided_by: Alex
        targets: [Shock]
        pay: [{life: 2}]
      - resolve: all
      - expect:
          players:
            Alex: {life: 20}
            Bianca: {life: 18}
          cards:
            Bianca's Island: {tapped: false}
            Spellskite: {damage: 2}
  - name: mana
    steps:
      - activate: Spellskite
        by: Bianca
        decided_by: Alex
        targets: [Shock]
        pay: [Bianca's Island]
      - resolve: all
      - expect:
          players:
            Alex: {life: 20}
            Bianca: {life: 20}
          cards:
            Alex's Island: {tapped: false}
            Bianca's Island: {tapped: true}
            Spellskite: {damage: 2}
