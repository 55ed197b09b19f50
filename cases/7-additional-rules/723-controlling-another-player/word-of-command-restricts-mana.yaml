format: 1
id: word-of-command-restricts-mana
title: Under Word of Command the card must be played, with just enough mana and only from lands
rules:
  2024-02: ["720.7"]
  2026-04: ["723.7"]
examples: [word-of-command-restricts-mana]
notes: >-
  Alex cannot have Bianca decline, tap her Elves, or tap a third Forest for mana that is not spent.
players:
  - {name: Alex, hand: [Word of Command], battlefield: [2 Swamp]}
  - name: Bianca
    hand: [Runeclaw Bear]
    battlefield: [3 Forest, Llanowar Elves]
steps:
  - cast: Word of Command
    by: Alex
    targets: [Bianca]
  - resolve: all
    choices:
      - {by: Bianca, decided_by: Alex, accept: false, refused: true}
      - by: Bianca
        decided_by: Alex
        cast: Runeclaw Bear
        pay: [1 Forest, Llanowar Elves]
        refused: true
      - {by: Bianca, decided_by: Alex, cast: Runeclaw Bear, pay: [3 Forest], refused: true}
      - {by: Bianca, decided_by: Alex, cast: Runeclaw Bear, pay: [2 Forest]}
  - expect:
      cards:
        Runeclaw Bear: {zone: battlefield, controller: Bianca}
        Llanowar Elves: {tapped: false}
      count:
        - {name: Forest, tapped: true, is: 2}
