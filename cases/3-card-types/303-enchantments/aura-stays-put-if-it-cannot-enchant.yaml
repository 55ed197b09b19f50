format: 1
id: aura-stays-put-if-it-cannot-enchant
title: An Aura that is returned attached to a creature that it can't enchant never enters
rules:
  2026-04: ["303.4i"]
notes: "Had Flight of Fancy entered even briefly, its controller would draw two cards."
players:
  - name: Alex
    hand: [Unfinished Business]
    battlefield: [5 Plains]
    graveyard: [Azorius First-Wing, Grizzly Bears, Flight of Fancy]
  - name: Bianca
branches:
  - name: illegal
    steps:
      - {cast: Unfinished Business, by: Alex, targets: [Azorius First-Wing, Flight of Fancy]}
      - resolve: all
      - expect:
          cards: {Azorius First-Wing: {zone: battlefield}, Flight of Fancy: {zone: graveyard}}
          players: {Alex: {hand: 0}}
  - name: legal
    steps:
      - {cast: Unfinished Business, by: Alex, targets: [Grizzly Bears, Flight of Fancy]}
      - resolve: all
      - expect:
          cards: {Flight of Fancy: {attached_to: Grizzly Bears}}
          players: {Alex: {hand: 2}}
        shows: []
