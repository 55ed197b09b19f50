format: 1
id: emrakul-waits-out-skipped-turn
title: Emrakul's control waits out a skipped turn, and the extra turn follows the controlled one
rules:
  2024-02: ["720.1b"]
  2026-04: ["723.1b"]
examples: [emrakul-waits-out-skipped-turn]
notes: >-
  Bianca skips a turn, so Alex goes again. Her next real turn is controlled, and her extra turn comes
  after it. The commentary that this example comes from gives her only one turn, the extra one, under
  control; the card's text puts the extra turn after the controlled turn.
players:
  - name: Alex
    hand: ["Emrakul, the Promised End"]
    battlefield: [13 Swamp]
  - {name: Bianca, battlefield: ["Magosi, the Waterveil", Island]}
steps:
  - cast: "Emrakul, the Promised End"
    by: Alex
  - activate: "Magosi, the Waterveil"
    by: Bianca
    ability: skip your next turn
    pay: [Island]
  - resolve: all
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Alex}
      players:
        Bianca: {decided_by: Bianca}
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Bianca}
      players:
        Bianca: {decided_by: Alex}
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Bianca}
      players:
        Bianca: {decided_by: Bianca}
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Alex}
