format: 1
id: opposition-agent-how-many
title: Opposition Agent's controller decides how many cards are found, and only during the search
rules:
  2024-02: ["720.2", "720.5"]
  2026-04: ["723.2", "723.5"]
examples: [opposition-agent-how-many]
notes: >-
  Alex has Bianca find one land of the two allowed. It is exiled, she is her own player again, and he
  plays it on his turn.
game: {turn: Bianca}
players:
  - {name: Alex, battlefield: [Opposition Agent]}
  - name: Bianca
    hand: [Explosive Vegetation]
    battlefield: [4 Forest]
    library: [{card: Forest, as: found Forest}, 2 Forest, 7 Runeclaw Bear]
steps:
  - cast: Explosive Vegetation
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, decided_by: Alex, pick: [found Forest]}
  - expect:
      players:
        Bianca: {decided_by: Bianca, exile: [found Forest], library: 9, battlefield: 4}
  - advance: {turn: Alex, step: main-1}
  - play: found Forest
    by: Alex
  - expect:
      cards:
        found Forest: {zone: battlefield, controller: Alex}
