format: 1
id: opposition-agents-field-of-ruin
title: The Opposition Agent that entered last runs the searches of both its controller's opponents
rules:
  2024-02: ["720.1a", "720.2"]
  2026-04: ["723.1a", "723.2"]
examples: [homework-opposition-agents-calix, homework-opposition-agents-bolas]
notes: >-
  Bolas casts his Agent in response, so Liliana's enters last. Both affect Calix, and hers is the
  newer. Only hers affects Bolas, whose own Agent is no defence. Liliana's library has no basic land
  here, which leaves out the disputed question of who decides her search.
players:
  - name: Calix
    battlefield: [Field of Ruin, 2 Plains]
    library: [Forest, 4 Runeclaw Bear]
  - name: Liliana
    hand: [Opposition Agent]
    battlefield: [3 Swamp, {card: Godless Shrine, tapped: true}]
    library: [4 Runeclaw Bear]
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
  - resolve: all
    choices:
      - {by: Calix, decided_by: Liliana, pick: [Forest]}
      - {by: Calix, decided_by: Liliana, first: Liliana's Opposition Agent}
      - {by: Bolas, decided_by: Liliana, pick: [Mountain]}
    shows: ["720.1a", "723.1a"]
  - expect:
      cards:
        Forest: {zone: exile}
        Mountain: {zone: exile}
branches:
  - name: liliana-plays-the-forest
    steps:
      - advance: {turn: Liliana, step: main-1}
      - play: Forest
        by: Liliana
      - expect:
          cards:
            Forest: {zone: battlefield, controller: Liliana}
  - name: liliana-plays-the-mountain
    steps:
      - advance: {turn: Liliana, step: main-1}
      - play: Mountain
        by: Liliana
      - expect:
          cards:
            Mountain: {zone: battlefield, controller: Liliana}
  - name: bolas-plays-neither
    steps:
      - advance: {turn: Bolas, step: main-1}
      - play: Forest
        by: Bolas
        refused: true
      - play: Mountain
        by: Bolas
        refused: true
