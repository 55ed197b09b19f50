format: 1
id: counter-is-not-moved-to-what-cannot-have-that-kind
title: A +1/+1 counter stays where it is if the other creature can't have that kind put on it
rules:
  2026-04: ["122.5"]
players:
  - name: Alex
    battlefield: [{card: Simic Fluxmage, counters: {+1/+1: 1}}, Grizzly Bears, 2 Island]
  - name: Bianca
    battlefield: [Blightbeetle]
branches:
  - name: barred
    steps:
      - {activate: Simic Fluxmage, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Simic Fluxmage: {tapped: true, counters: {+1/+1: 1}}, Grizzly Bears: {counters: {+1/+1: 0}}}}
  - name: not barred
    steps:
      - {activate: Simic Fluxmage, by: Alex, targets: [Blightbeetle]}
      - resolve: all
      - expect: {cards: {Simic Fluxmage: {counters: {+1/+1: 0}}, Blightbeetle: {counters: {+1/+1: 1}}}}
