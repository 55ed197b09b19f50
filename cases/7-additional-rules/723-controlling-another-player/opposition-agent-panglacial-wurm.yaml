format: 1
id: opposition-agent-panglacial-wurm
title: The player controlling a search can have the searcher cast Panglacial Wurm
rules:
  2024-02: ["720.2"]
  2026-04: ["723.2"]
examples: [opposition-agent-panglacial-wurm]
notes: >-
  Casting the Wurm is one of Bianca's decisions during the search, so Alex makes it. The Wurm is cast,
  not found, so it is not exiled. Her lands pay and it is her creature.
game: {turn: Bianca}
players:
  - {name: Alex, battlefield: [Opposition Agent]}
  - name: Bianca
    battlefield: [Evolving Wilds, 7 Forest]
    library: [Panglacial Wurm, 3 Island]
steps:
  - activate: Evolving Wilds
    by: Bianca
  - resolve: top
    choices:
      - {by: Bianca, decided_by: Alex, cast: Panglacial Wurm}
      - {by: Bianca, decided_by: Alex, pick: []}
  - expect:
      cards:
        Panglacial Wurm: {zone: stack, controller: Bianca}
      count:
        - {name: Forest, tapped: true, is: 7}
  - resolve: all
  - expect:
      cards:
        Panglacial Wurm: {zone: battlefield, controller: Bianca}
