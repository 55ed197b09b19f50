format: 1
id: base-power-of-zero-is-zero
title: An Ornithopter with a +1/+1 counter has power greater than its base power
rules:
  2026-04: ["208.4b"]
players:
  - name: Alex
    battlefield: ["Baird, Argivian Recruiter", {card: Ornithopter, counters: {+1/+1: 1}}]
  - name: Bianca
steps:
  - advance: end
  - resolve: all
  - expect: {count: [{token: Soldier, is: 1}]}
