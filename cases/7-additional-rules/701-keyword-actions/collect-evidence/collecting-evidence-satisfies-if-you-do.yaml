format: 1
id: collecting-evidence-satisfies-if-you-do
title: Collecting evidence as an ability resolves satisfies its "if you do"
rules:
  2026-04: ["701.59a"]
players:
  - name: Alex
    battlefield: ["Izoni, Center of the Web"]
    graveyard: [Hill Giant, Shock]
  - name: Bianca
steps:
  - {attack: {"Izoni, Center of the Web": Bianca}, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Hill Giant]}
  - expect: {count: [{token: Spider, is: 2}], cards: {Hill Giant: {zone: exile}, Shock: {zone: graveyard}}}
