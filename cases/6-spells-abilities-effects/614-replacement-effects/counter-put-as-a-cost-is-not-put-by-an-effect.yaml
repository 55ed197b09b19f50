format: 1
id: counter-put-as-a-cost-is-not-put-by-an-effect
title: Doubling Season does not double the counter that Sting-Slinger gets as a cost
rules:
  2026-04: ["614.16", "122.6"]
players:
  - name: Alex
    battlefield: [Sting-Slinger, 2 Mountain, Doubling Season]
  - name: Bianca
steps:
  - {activate: Sting-Slinger, by: Alex}
  - resolve: all
  - expect: {cards: {Sting-Slinger: {zone: battlefield, tapped: true, counters: {-1/-1: 1}}}}
