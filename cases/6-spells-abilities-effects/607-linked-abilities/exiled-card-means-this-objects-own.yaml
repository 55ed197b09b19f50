format: 1
id: exiled-card-means-this-objects-own
title: Journey to Nowhere returns the card that it exiled and not the one that another exiled
rules:
  2026-04: ["607.1", "607.2a"]
players:
  - name: Alex
    hand: [{card: Journey to Nowhere, as: first}, {card: Journey to Nowhere, as: second}, Disenchant]
    battlefield: [6 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {cast: first, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - {cast: second, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - {cast: Disenchant, by: Alex, targets: [first]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: exile}}}
