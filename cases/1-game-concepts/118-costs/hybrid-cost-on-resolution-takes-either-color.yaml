format: 1
id: hybrid-cost-on-resolution-takes-either-color
title: A hybrid cost that is paid as an ability resolves can be paid with its second color
rules:
  2026-04: ["118.13b"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Swamp]
    graveyard: [Killian's Confidence]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: end-combat
    choices:
      - {by: Alex, accept: true}
  - expect: {cards: {Killian's Confidence: {zone: hand}, Swamp: {tapped: true}}}
