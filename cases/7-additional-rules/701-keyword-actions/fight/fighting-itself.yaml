format: 1
id: fighting-itself
title: A creature that fights itself takes twice its power
rules:
  2026-04: ["701.14c"]
players:
  - name: Alex
    battlefield: [{card: Daybreak Ranger, transformed: true, counters: {"+0/+1": 5}, as: wolf}, Mountain]
  - name: Bianca
steps:
  - {activate: wolf, by: Alex, targets: [wolf]}
  - resolve: all
  - expect:
      cards: {wolf: {zone: battlefield, damage: 8}}
