format: 1
id: permanent-sacrificed-for-mana-cannot-be-tapped
title: A permanent that is sacrificed for the mana of its own ability can't then pay the tap symbol
rules:
  2026-04: ["107.5", "118.3"]
players:
  - name: Alex
    battlefield: [Rod of Ruin, Krark-Clan Ironworks, Mountain]
  - name: Bianca
branches:
  - name: the rod
    steps:
      - activate: Rod of Ruin
        by: Alex
        targets: [Bianca]
        pay: [Krark-Clan Ironworks, Mountain]
        refused: true
        choices: [{by: Alex, pick: [Rod of Ruin]}]
  - name: the ironworks
    steps:
      - activate: Rod of Ruin
        by: Alex
        targets: [Bianca]
        pay: [Krark-Clan Ironworks, Mountain]
        choices: [{by: Alex, pick: [Krark-Clan Ironworks]}]
      - resolve: all
      - expect: {players: {Bianca: {life: 19}}}
