format: 1
id: linked-ability-returns-only-its-own-card
title: Journey to Nowhere returns the card that it exiled and no other
rules:
  2026-04: ["406.6"]
players:
  - name: Alex
    hand: [Journey to Nowhere]
    battlefield: [2 Plains]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [Grizzly Bears, 2 Plains]
    exile: [Hill Giant]
steps:
  - {cast: Journey to Nowhere, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - expect:
      cards: {Grizzly Bears: {zone: exile}}
  - {cast: Disenchant, by: Bianca, targets: [Journey to Nowhere]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: exile}}
