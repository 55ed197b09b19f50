format: 1
id: counter-put-as-a-cost-is-not-put-by-an-effect
title: Doubling Season does not double the counter that Devoted Druid gets as a cost
rules:
  2026-04: ["614.16", "122.6"]
players:
  - name: Alex
    battlefield: [{card: Devoted Druid, tapped: true}, Doubling Season]
  - name: Bianca
steps:
  - {activate: Devoted Druid, by: Alex}
  - resolve: all
  - expect: {cards: {Devoted Druid: {zone: battlefield, tapped: false, counters: {-1/-1: 1}}}}
