format: 1
id: young-hero-role-token
title: A Young Hero Role puts a counter on an attacker only if its toughness is 3 or less
rules:
  2026-04: ["111.10r"]
players:
  - name: Alex
    battlefield: [Embereth Veteran, Mountain, Hill Giant, Craw Wurm]
  - name: Bianca
branches:
  - name: toughness three
    steps:
      - {activate: Embereth Veteran, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - resolve: all
      - expect: {cards: {Hill Giant: {counters: {+1/+1: 1}}}}
  - name: toughness four
    steps:
      - {activate: Embereth Veteran, by: Alex, targets: [Craw Wurm]}
      - resolve: all
      - {attack: {Craw Wurm: Bianca}, by: Alex}
      - resolve: all
      - expect: {cards: {Craw Wurm: {counters: {+1/+1: 0}}}}
