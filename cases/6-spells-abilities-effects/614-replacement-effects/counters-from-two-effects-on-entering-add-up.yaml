format: 1
id: counters-from-two-effects-on-entering-add-up
title: A creature enters with its own counter and with the additional one
rules:
  2026-04: ["614.1c", "122.6"]
players:
  - name: Alex
    battlefield: ["Grumgully, the Generous", Forest]
    hand: [Arcbound Worker]
  - name: Bianca
steps:
  - {cast: Arcbound Worker, by: Alex}
  - {resolve: all, choices: [{by: Alex, first: Arcbound Worker, if_asked: true}]}
  - expect: {cards: {Arcbound Worker: {counters: {+1/+1: 2}}}}
