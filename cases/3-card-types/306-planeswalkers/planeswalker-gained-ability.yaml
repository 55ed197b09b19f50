format: 1
id: planeswalker-gained-ability
title: A mana ability that a planeswalker has gained works at any time and leaves its loyalty abilities free
rules:
  2026-04: ["306.5d", "606.2"]
notes: >-
  The limits cover only abilities with a loyalty symbol in their cost.
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Jace Beleren, A Realm Reborn]
  - name: Bianca
branches:
  - name: gained-ability-first
    steps:
      - tap_for_mana: Jace Beleren
        by: Alex
        mana: G
      - advance: main-1
      - activate: Jace Beleren
        by: Alex
        ability: "+2"
      - expect:
          cards:
            Jace Beleren: {tapped: true, counters: {loyalty: 5}}
  - name: loyalty-ability-first
    steps:
      - advance: main-1
      - activate: Jace Beleren
        by: Alex
        ability: "+2"
      - resolve: all
      - tap_for_mana: Jace Beleren
        by: Alex
        mana: G
      - expect:
          players:
            Alex: {mana: G}
