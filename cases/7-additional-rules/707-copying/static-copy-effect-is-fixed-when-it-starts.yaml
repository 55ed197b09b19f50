format: 1
id: static-copy-effect-is-fixed-when-it-starts
title: Metamorphic Alteration does not follow later changes to the chosen creature
rules:
  2026-04: ["707.2c"]
players:
  - name: Alex
    hand: [Metamorphic Alteration, Cytoshape]
    battlefield: [4 Island, Forest, Wandering Ones, Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Metamorphic Alteration, by: Alex, targets: [Wandering Ones], pay: [2 Island]}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - {cast: Cytoshape, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - expect:
      cards:
        Grizzly Bears: {name: Hill Giant}
        Wandering Ones: {name: Grizzly Bears, power: 2, toughness: 2}
