format: 1
id: controller-picks-gifts-ungiven-cards
title: A player's controller makes her search, and then his own pick as her opponent
rules:
  2024-02: ["720.5", "720.8"]
  2026-04: ["723.5", "723.8"]
examples: [controller-picks-gifts-ungiven-cards]
notes: >-
  Both selections of Gifts Ungiven come to Alex, the first for Bianca and the second for himself.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Mountain]}
  - name: Bianca
    hand: [Gifts Ungiven]
    battlefield: [4 Island]
    library: [Plains, {card: Island, as: found Island}, Swamp, Forest, Serra Angel]
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - cast: Gifts Ungiven
    by: Bianca
    decided_by: Alex
    targets: [Alex]
  - resolve: all
    choices:
      - {by: Bianca, decided_by: Alex, pick: [Plains, found Island, Swamp, Forest]}
      - {by: Alex, pick: [Plains, found Island]}
  - expect:
      players:
        Bianca: {hand: [Swamp, Forest], graveyard: [Plains, found Island, Gifts Ungiven]}
