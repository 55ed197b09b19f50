format: 1
id: enlist-borrows-power
title: Enlist adds, for the turn, the power of a creature that is not attacking, tapped or new
rules:
  2026-04: ["702.154a"]
players:
  - name: Alex
    battlefield: [Barkweave Crusher, Hill Giant, Grizzly Bears, Serra Angel, {card: Craw Wurm, summoning_sick: true}, {card: Memnite, tapped: true}]
  - {name: Bianca}
steps:
  - attack: {Barkweave Crusher: Bianca, Serra Angel: Bianca}
    by: Alex
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Hill Giant], offered: [Hill Giant, Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Barkweave Crusher: {power: 5, toughness: 5}, Hill Giant: {tapped: true}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Barkweave Crusher: {power: 2}}}
