format: 1
id: one-event-triggers-once-for-each-occurrence
title: Armageddon triggers Long Feng once for each land
rules:
  2026-04: ["603.2c"]
examples: ["603.2c-1"]
players:
  - name: Alex
    hand: [Armageddon]
    battlefield: [4 Plains, {card: "Long Feng, Grand Secretariat", as: feng}]
  - name: Bianca
steps:
  - {cast: Armageddon, by: Alex}
  - resolve: all
  - expect: {cards: {feng: {counters: {+1/+1: 4}}}}
