format: 1
id: creature-that-cannot-crew-can-saddle
title: A creature that can't crew Vehicles can still saddle a Mount
rules:
  2026-04: ["702.171a"]
players:
  - name: Alex
    battlefield: [{card: District Mascot, counters: {+1/+1: 1}}, Grizzly Bears]
  - name: Bianca
    battlefield: [{card: Revoke Privileges, attached_to: Grizzly Bears}]
steps:
  - {activate: District Mascot, by: Alex, ability: saddle, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - resolve: all
  - {attack: {District Mascot: Bianca}, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: true}, District Mascot: {counters: {+1/+1: 2}}}}
