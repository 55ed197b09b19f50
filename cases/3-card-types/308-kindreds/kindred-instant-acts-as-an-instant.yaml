format: 1
id: kindred-instant-acts-as-an-instant
title: Tarfire is cast on another player's turn and goes to the graveyard, like any instant
rules:
  2008-10: ["212.8a"]
  2026-04: ["308.1"]
players:
  - name: Alex
  - name: Bianca
    hand: [Tarfire]
    battlefield: [Mountain]
steps:
  - cast: Tarfire
    by: Bianca
    targets: [Alex]
  - resolve: all
  - expect:
      players:
        Alex: {life: 18}
      cards:
        Tarfire: {zone: graveyard}
