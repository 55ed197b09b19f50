format: 1
id: older-opposition-agent-still-works
title: An older Opposition Agent still takes what the controller of a newer one finds
rules:
  2024-02: ["720.1a", "720.3"]
  2026-04: ["723.1a", "723.3"]
examples: [homework-opposition-agents-liliana-finds]
notes: >-
  Liliana's Agent enters last, but it does not affect her, and Bolas's goes on working for Bolas. The
  example has everyone search with Field of Ruin. Here she searches alone, so that who decides is
  beyond dispute.
players:
  - name: Calix
  - name: Liliana
    hand: [Opposition Agent]
    battlefield: [3 Swamp, Evolving Wilds]
    library: [Island, 4 Runeclaw Bear]
  - {name: Bolas, hand: [Opposition Agent], battlefield: [3 Swamp]}
steps:
  - activate: Evolving Wilds
    by: Liliana
  - cast: Liliana's Opposition Agent
    by: Liliana
  - cast: Bolas's Opposition Agent
    by: Bolas
  - resolve: all
    choices:
      - {by: Liliana, decided_by: Bolas, pick: [Island]}
  - expect:
      cards:
        Island: {zone: exile}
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
