format: 1
id: permanent-card-has-a-permanent-type
title: An artifact, creature, enchantment, land or planeswalker card is a permanent card
rules:
  2008-10: ["214.1a"]
  2026-04: ["110.4a"]
players:
  - name: Alex
    hand: [Obzedat's Aid]
    battlefield: [3 Plains, 2 Swamp]
    graveyard: [Bonesplitter, Hill Giant, Glorious Anthem, Forest, Jace Beleren]
  - name: Bianca
branches:
  - name: artifact
    steps:
      - cast: Obzedat's Aid
        by: Alex
        targets: [Bonesplitter]
      - resolve: all
      - expect:
          cards:
            Bonesplitter: {zone: battlefield}
  - name: creature
    steps:
      - cast: Obzedat's Aid
        by: Alex
        targets: [Hill Giant]
      - resolve: all
      - expect:
          cards:
            Hill Giant: {zone: battlefield}
  - name: enchantment
    steps:
      - cast: Obzedat's Aid
        by: Alex
        targets: [Glorious Anthem]
      - resolve: all
      - expect:
          cards:
            Glorious Anthem: {zone: battlefield}
  - name: land
    steps:
      - cast: Obzedat's Aid
        by: Alex
        targets: [Forest]
      - resolve: all
      - expect:
          cards:
            Forest: {zone: battlefield}
  - name: planeswalker
    steps:
      - cast: Obzedat's Aid
        by: Alex
        targets: [Jace Beleren]
      - resolve: all
      - expect:
          cards:
            Jace Beleren: {zone: battlefield}
