format: 1
id: cost-needs-a-creature-with-the-counter
title: A cost of removing a counter from a creature you control can be paid only while one has such a counter
rules:
  2026-04: ["118.3"]
players:
  - name: Alex
    battlefield: [Sunstar Chaplain, {card: Grizzly Bears, counters: {+1/+1: 1}}, 4 Plains]
  - name: Bianca
    battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}]
steps:
  - {activate: Sunstar Chaplain, by: Alex, targets: [Hill Giant], pay: [2 Plains], choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 0}}, Hill Giant: {tapped: true}}}
  - {activate: Sunstar Chaplain, by: Alex, targets: [Hill Giant], refused: true}
