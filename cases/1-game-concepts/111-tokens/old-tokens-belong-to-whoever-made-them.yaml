format: 1
id: old-tokens-belong-to-whoever-made-them
title: Tokens that an effect gives to an opponent are owned by the effect's controller
rules:
  2008-10: ["216.1"]
players:
  - name: Alex
    battlefield: [3 Island]
    hand: [Hunted Phantasm]
  - name: Bianca
steps:
  - {cast: Hunted Phantasm, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Bianca], if_asked: true}]}
  - expect: {count: [{token: Goblin, controller: Bianca, owner: Alex, is: 5}]}
