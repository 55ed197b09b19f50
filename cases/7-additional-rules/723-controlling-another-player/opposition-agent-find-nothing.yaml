format: 1
id: opposition-agent-find-nothing
title: Opposition Agent's controller may have the search find nothing
rules:
  2024-02: ["720.2", "720.5"]
  2026-04: ["723.2", "723.5"]
examples: [opposition-agent-find-nothing]
notes: >-
  A search of a library for a kind of card may come up empty, and that decision is now Alex's.
game: {turn: Bianca}
players:
  - {name: Alex, battlefield: [Opposition Agent]}
  - name: Bianca
    hand: [Rampant Growth]
    battlefield: [2 Forest]
    library: [3 Forest, 7 Runeclaw Bear]
steps:
  - cast: Rampant Growth
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, decided_by: Alex, pick: []}
branches:
  - name: nothing-moves
    steps:
      - expect:
          players:
            Bianca: {exile: 0, library: 10, battlefield: 2, graveyard: [Rampant Growth]}
  - name: library-is-shuffled
    steps:
      - expect:
          players:
            Bianca: {shuffled: true}
