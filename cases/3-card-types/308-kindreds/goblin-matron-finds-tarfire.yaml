format: 1
id: goblin-matron-finds-tarfire
title: Tarfire is a Goblin card, so Goblin Matron can find it
rules:
  2008-10: ["212.8b"]
  2026-04: ["308.2", "205.3m"]
players:
  - name: Alex
    hand: [Goblin Matron]
    battlefield: [3 Mountain]
    library: [Shock, Raging Goblin, Tarfire]
  - name: Bianca
steps:
  - cast: Goblin Matron
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Tarfire]}
  - expect:
      cards:
        Tarfire: {zone: hand, subtypes: [Goblin]}
