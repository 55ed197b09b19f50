format: 1
id: opposition-agent-orders-replacements
title: The player controlling a search also picks which Opposition Agent exiles the card
rules:
  2024-02: ["720.2"]
  2026-04: ["723.2"]
examples: [opposition-agent-orders-replacements]
notes: >-
  Alex's Agent is the newer, so he controls Bianca. Which replacement applies is her choice, and so
  his. Only the controller of the Agent that he picks may play the land. A first search, which finds
  nothing, shows that the newer Agent wins.
game: {turn: Bianca}
players:
  - {name: Alex, battlefield: [{card: Opposition Agent, entered: 1}]}
  - name: Bianca
    hand: [Rampant Growth]
    battlefield: [2 Forest, Evolving Wilds]
    library: [{card: Forest, as: found Forest}, 4 Runeclaw Bear]
  - {name: Carissa, battlefield: [Opposition Agent]}
setup:
  - activate: Evolving Wilds
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, decided_by: Alex, pick: []}
steps:
  - cast: Rampant Growth
    by: Bianca
branches:
  - name: his-own
    steps:
      - resolve: all
        choices:
          - {by: Bianca, decided_by: Alex, pick: [found Forest]}
          - by: Bianca
            decided_by: Alex
            first: Alex's Opposition Agent
            offered: [Alex's Opposition Agent, Carissa's Opposition Agent]
      - advance: {turn: Carissa, step: main-1}
      - play: found Forest
        by: Carissa
        refused: true
      - advance: {turn: Alex, step: main-1}
      - play: found Forest
        by: Alex
      - expect:
          cards:
            found Forest: {zone: battlefield, controller: Alex}
  - name: carissas
    steps:
      - resolve: all
        choices:
          - {by: Bianca, decided_by: Alex, pick: [found Forest]}
          - {by: Bianca, decided_by: Alex, first: Carissa's Opposition Agent}
      - advance: {turn: Carissa, step: main-1}
      - play: found Forest
        by: Carissa
      - expect:
          cards:
            found Forest: {zone: battlefield, controller: Carissa}
