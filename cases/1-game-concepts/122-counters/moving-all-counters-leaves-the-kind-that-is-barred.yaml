format: 1
id: moving-all-counters-leaves-the-kind-that-is-barred
title: Of all the counters that Fate Transfer would move, those that can't be put on the other creature stay
rules:
  2026-04: ["122.5"]
players:
  - name: Alex
    battlefield: [{card: Hill Giant, counters: {-1/-1: 1, charge: 1}}, 2 Island]
    hand: [Fate Transfer]
  - name: Bianca
    battlefield: ["Melira, Sylvok Outcast"]
steps:
  - {cast: Fate Transfer, by: Alex, targets: [Hill Giant, "Melira, Sylvok Outcast"]}
  - resolve: all
  - expect: {cards: {Hill Giant: {counters: {-1/-1: 1, charge: 0}}, "Melira, Sylvok Outcast": {counters: {-1/-1: 0, charge: 1}}}}
