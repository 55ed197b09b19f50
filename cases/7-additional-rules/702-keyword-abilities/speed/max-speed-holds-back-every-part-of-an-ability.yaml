format: 1
id: max-speed-holds-back-every-part-of-an-ability
title: Below max speed a creature has neither the bonus nor the keyword of its max speed ability
rules:
  2026-04: ["702.178a"]
players:
  - name: Alex
    hand: [Swiftwing Assailant]
    battlefield: [4 Plains]
  - name: Bianca
steps:
  - {cast: Swiftwing Assailant, by: Alex}
  - resolve: all
  - expect: {cards: {Swiftwing Assailant: {zone: battlefield, toughness: 3, keywords: [flying]}}}
