format: 1
id: doubling-one-kind-of-counter-leaves-the-others
title: Doubling the +1/+1 counters on a creature does not double its other counters
rules:
  2026-04: ["701.10e"]
players:
  - name: Alex
    battlefield: ["Bristly Bill, Spine Sower", {card: Grizzly Bears, counters: {+1/+1: 2, stun: 1}}, 5 Forest]
  - name: Bianca
steps:
  - {activate: "Bristly Bill, Spine Sower", by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 4, stun: 1}}}}
