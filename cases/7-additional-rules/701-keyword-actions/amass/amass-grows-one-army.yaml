format: 1
id: amass-grows-one-army
title: Amass makes an Army only if there is none, and adds its type to the one there is
rules:
  2026-04: ["701.47a"]
players:
  - name: Alex
    battlefield: [4 Island, 3 Swamp]
    hand: [Relentless Advance, Dunland Crebain]
  - name: Bianca
steps:
  - {cast: Relentless Advance, by: Alex, pay: [4 Alex's Island]}
  - resolve: all
  - expect:
      count: [{token: Army, is: 1, power: 3, toughness: 3, colors: [black]}]
  - {cast: Dunland Crebain, by: Alex}
  - resolve: all
  - expect:
      count: [{token: Army, is: 1, power: 5, toughness: 5, subtypes: [Zombie, Orc, Army]}]
