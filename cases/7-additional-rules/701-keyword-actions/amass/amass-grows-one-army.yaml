format: 1
id: amass-grows-one-army
title: Amass makes an Army only if there is none, and adds its type to the one there is
rules:
  2026-04: ["701.47a"]
players:
  - name: Alex
    battlefield: [3 Swamp]
    hand: [Dunland Crebain]
  - name: Bianca
    battlefield: [Island, {token: Zombie Army, power: 0, toughness: 0, colors: [black], counters: {+1/+1: 3}}]
    hand: [Deceive the Messenger]
steps:
  - {cast: Dunland Crebain, by: Alex}
  - resolve: all
  - expect:
      count: [{token: Army, controller: Alex, is: 1, power: 2, toughness: 2, colors: [black]}]
  - {cast: Deceive the Messenger, by: Bianca, targets: [Dunland Crebain]}
  - resolve: all
  - expect:
      count: [{token: Army, controller: Bianca, is: 1, power: 4, toughness: 4, subtypes: [Zombie, Orc, Army]}]
