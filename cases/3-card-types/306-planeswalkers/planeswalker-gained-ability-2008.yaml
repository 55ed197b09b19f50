format: 1
id: planeswalker-gained-ability-2008
title: A mana ability that a planeswalker has gained shares the timing and the one activation of its own
rules:
  2008-10: ["212.9f"]
notes: >-
  The limits cover every activated ability of a planeswalker, wherever it came from. A Realm Reborn is
  a later card that grants one.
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
        refused: true
      - advance: main-1
      - tap_for_mana: Jace Beleren
        by: Alex
        mana: G
      - activate: Jace Beleren
        by: Alex
        ability: "+2"
        refused: true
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
        refused: true
