format: 1
id: opposition-agents-who-decides-for-liliana
title: When all three search at once, Bolas decides for Liliana although her Agent is newer
rules:
  2024-02: ["720.1a"]
  2026-04: ["723.1a"]
examples: [homework-opposition-agents-liliana-decider]
contested: >-
  The searches are simultaneous, so Liliana controls Bolas while he controls her. Control can be read
  as passing along such a chain, and no rule settles a chain that loops.
notes: >-
  Bolas's Agent is the only one that affects Liliana, and timestamps only compare effects on the same
  player. The commentary that this example comes from has Liliana decide all three searches; the case
  follows the direct reading of the rule instead.
players:
  - name: Calix
    battlefield: [Field of Ruin, 2 Plains]
    library: [Forest, 4 Runeclaw Bear]
  - name: Liliana
    hand: [Opposition Agent]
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
  - resolve: all
    choices:
      - {by: Calix, decided_by: Liliana, pick: [Forest]}
      - {by: Calix, decided_by: Liliana, first: Liliana's Opposition Agent}
      - {by: Liliana, decided_by: Bolas, pick: [Island]}
      - {by: Bolas, decided_by: Liliana, pick: [Mountain]}
  - expect:
      cards:
        Island: {zone: exile}
