format: 1
id: permanent-card-excludes-instants-and-sorceries
title: No instant or sorcery is a permanent card, and a kindred card goes by its other type
rules:
  2008-10: ["214.1a"]
  2026-04: ["110.4a"]
players:
  - name: Alex
    hand: [Obzedat's Aid]
    battlefield: [3 Plains, 2 Swamp]
    graveyard: [Shock, Divination, Tarfire, Bitterblossom]
  - name: Bianca
steps:
  - cast: Obzedat's Aid
    by: Alex
    targets: [Shock]
    refused: true
  - cast: Obzedat's Aid
    by: Alex
    targets: [Divination]
    refused: true
  - cast: Obzedat's Aid
    by: Alex
    targets: [Tarfire]
    refused: true
  - cast: Obzedat's Aid
    by: Alex
    targets: [Bitterblossom]
  - resolve: all
  - expect:
      cards:
        Bitterblossom: {zone: battlefield}
