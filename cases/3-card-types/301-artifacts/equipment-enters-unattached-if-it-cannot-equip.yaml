format: 1
id: equipment-enters-unattached-if-it-cannot-equip
title: Equipment that is returned attached to a creature with protection from artifacts enters unattached
rules:
  2026-04: ["301.5e"]
players:
  - name: Alex
    hand: [Unfinished Business]
    battlefield: [5 Plains]
    graveyard: [Tel-Jilad Chosen, Grizzly Bears, Bonesplitter]
  - name: Bianca
branches:
  - name: illegal
    steps:
      - {cast: Unfinished Business, by: Alex, targets: [Tel-Jilad Chosen, Bonesplitter]}
      - resolve: all
      - expect:
          cards: {Bonesplitter: {zone: battlefield, attached_to: none}}
  - name: legal
    steps:
      - {cast: Unfinished Business, by: Alex, targets: [Grizzly Bears, Bonesplitter]}
      - resolve: all
      - expect:
          cards: {Bonesplitter: {attached_to: Grizzly Bears}}
        shows: []
