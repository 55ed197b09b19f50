format: 1
id: opposition-agents-what-liliana-finds
title: When all three search at once, Bolas sees Liliana's cards and he alone may play the land that she finds
rules:
  2024-02: ["720.3", "720.4"]
  2026-04: ["723.3", "723.4"]
examples: [homework-opposition-agents-liliana-finds, homework-opposition-agents-liliana-finds-nothing]
contested: >-
  The outcomes are settled, but a case has to say who answers for Liliana, and that is not: she controls
  Bolas while he controls her.
notes: >-
  These are the two examples with all three searches. older-opposition-agent-still-works and
  opposition-agent-sees-hand-and-library score the same outcomes with Liliana searching alone.
players:
  - name: Calix
    battlefield: [Field of Ruin, 2 Plains]
    library: [Forest, 4 Runeclaw Bear]
  - name: Liliana
    hand: [Opposition Agent, Murder]
    battlefield: [3 Swamp, {card: Godless Shrine, tapped: true}]
    library: [Island, 4 Runeclaw Bear]
  - name: Bolas
    hand: [Opposition Agent]
    battlefield: [3 Swamp]
    library: [Mountain, 4 Runeclaw Bear]
steps:
  - activate: Field of Ruin
    by: Calix
    targets: [Godless Shrine]
    pay: [2 Plains]
  - cast: Liliana's Opposition Agent
    by: Liliana
  - cast: Bolas's Opposition Agent
    by: Bolas
branches:
  - name: a-land
    steps:
      - resolve: all
        choices:
          - {by: Calix, decided_by: Liliana, pick: [Forest]}
          - {by: Calix, decided_by: Liliana, first: Liliana's Opposition Agent}
          - by: Liliana
            decided_by: Bolas
            pick: [Island]
            expect:
              count:
                - {zone: library, owner: Liliana, visible_to: [Liliana, Bolas], is: 5}
              cards:
                Murder: {visible_to: [Liliana, Bolas]}
          - {by: Bolas, decided_by: Liliana, pick: [Mountain]}
      - advance: {turn: Liliana, step: main-1}
      - play: Island
        by: Liliana
        refused: true
      - advance: {turn: Bolas, step: main-1}
      - play: Island
        by: Bolas
      - expect:
          cards:
            Island: {zone: battlefield, controller: Bolas}
  - name: nothing
    steps:
      - resolve: all
        choices:
          - {by: Calix, decided_by: Liliana, pick: [Forest]}
          - {by: Calix, decided_by: Liliana, first: Liliana's Opposition Agent}
          - by: Liliana
            decided_by: Bolas
            pick: []
            expect:
              count:
                - {zone: library, owner: Liliana, visible_to: [Liliana, Bolas], is: 5}
              cards:
                Murder: {visible_to: [Liliana, Bolas]}
          - {by: Bolas, decided_by: Liliana, pick: [Mountain]}
      - expect:
          players:
            Liliana: {exile: 0, library: 5, shuffled: true}
