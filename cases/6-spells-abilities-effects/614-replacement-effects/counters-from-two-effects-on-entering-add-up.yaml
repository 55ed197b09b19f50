format: 1
id: counters-from-two-effects-on-entering-add-up
title: A creature enters with its own counter and with the additional one
rules:
  2026-04: ["614.1c", "122.6"]
players:
  - name: Alex
    battlefield: ["Grumgully, the Generous", Plains]
    hand: [Arcbound Mouser]
  - name: Bianca
steps:
  - {cast: Arcbound Mouser, by: Alex}
  - {resolve: all, choices: [{by: Alex, first: Arcbound Mouser, if_asked: true}]}
  - expect: {cards: {Arcbound Mouser: {counters: {+1/+1: 2}}}}
