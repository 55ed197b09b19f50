format: 1
id: entering-blocking-what-has-left
title: Brimaz's token blocks nothing if the attacker is gone
rules:
  2026-04: ["509.4a"]
players:
  - {name: Alex, hand: [Unsummon], battlefield: [Hill Giant, Island]}
  - {name: Bianca, battlefield: [{card: "Brimaz, King of Oreskos", as: brimaz}]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {brimaz: Hill Giant}, by: Bianca}
  - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {count: [{token: Cat, blocking: false, is: 1}]}
