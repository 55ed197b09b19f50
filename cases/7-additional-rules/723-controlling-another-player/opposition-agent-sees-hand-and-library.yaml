format: 1
id: opposition-agent-sees-hand-and-library
title: The player who controls a search sees the searcher's hand and library, even if nothing is found
rules:
  2024-02: ["720.4"]
  2026-04: ["723.4"]
examples:
  - homework-opposition-agents-liliana-finds-nothing
  - homework-opposition-agents-liliana-finds
notes: >-
  Bolas sees what Liliana may see for as long as she searches, and Calix sees none of it. The example
  has everyone search with Field of Ruin. Here she searches alone, so that who decides is beyond
  dispute.
players:
  - name: Calix
  - name: Liliana
    hand: [Opposition Agent, Murder]
    battlefield: [3 Swamp, Evolving Wilds]
    library: [Island, Serra Angel]
  - {name: Bolas, hand: [Opposition Agent], battlefield: [3 Swamp]}
steps:
  - activate: Evolving Wilds
    by: Liliana
  - cast: Liliana's Opposition Agent
    by: Liliana
  - cast: Bolas's Opposition Agent
    by: Bolas
branches:
  - name: finds-nothing
    steps:
      - resolve: all
        choices:
          - by: Liliana
            decided_by: Bolas
            pick: []
            expect:
              cards:
                Murder: {visible_to: [Liliana, Bolas]}
                Serra Angel: {visible_to: [Liliana, Bolas]}
      - expect:
          players:
            Liliana: {exile: 0, shuffled: true}
          cards:
            Island: {zone: library}
            Murder: {visible_to: [Liliana]}
  - name: finds-a-land
    steps:
      - resolve: all
        choices:
          - by: Liliana
            decided_by: Bolas
            pick: [Island]
            expect:
              cards:
                Murder: {visible_to: [Liliana, Bolas]}
                Serra Angel: {visible_to: [Liliana, Bolas]}
      - expect:
          cards:
            Island: {zone: exile}
