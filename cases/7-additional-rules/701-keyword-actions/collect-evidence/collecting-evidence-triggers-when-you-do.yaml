format: 1
id: collecting-evidence-triggers-when-you-do
title: Collecting evidence as an ability resolves satisfies its "when you do"
rules:
  2026-04: ["701.59a"]
players:
  - name: Alex
    battlefield: [Sample Collector]
    graveyard: [Hill Giant, Shock]
  - name: Bianca
steps:
  - {attack: {Sample Collector: Bianca}, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Hill Giant]}
  - expect: {cards: {Sample Collector: {power: 3}, Hill Giant: {zone: exile}, Shock: {zone: graveyard}}}
