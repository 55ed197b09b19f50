format: 1
id: control-covers-the-whole-turn
title: Control starts with the player's next turn and lasts through its cleanup
rules:
  2024-02: ["720.1"]
  2026-04: ["723.1"]
notes: >-
  Bianca is her own player for the rest of Alex's turn and all of Carissa's. On her turn Alex even
  picks what she discards down to seven cards. Her turn after that is hers again.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - name: Carissa
  - {name: Bianca, hand: [Serra Angel, 6 Forest]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Bianca: {decided_by: Bianca}
  - advance: {turn: Carissa, step: end}
  - expect:
      players:
        Bianca: {decided_by: Bianca}
        Carissa: {decided_by: Carissa}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      players:
        Bianca: {decided_by: Alex}
  - advance: {turn: Alex, step: upkeep}
    choices:
      - {by: Bianca, decided_by: Alex, pick: [Serra Angel]}
  - expect:
      players:
        Bianca: {decided_by: Bianca, graveyard: [Serra Angel]}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      players:
        Bianca: {decided_by: Bianca}
