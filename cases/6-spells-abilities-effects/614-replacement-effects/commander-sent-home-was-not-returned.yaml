format: 1
id: commander-sent-home-was-not-returned
title: A permanent that goes elsewhere in place of a hand does not count as returned this way
rules:
  2026-04: ["614.6"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [4 Swamp, 2 Mountain]
    hand: [Morgue Burst]
    graveyard: [{card: "Isamaru, Hound of Konda", commander: true, as: hound}]
  - name: Bianca
steps:
  - {cast: Morgue Burst, by: Alex, targets: [hound, Bianca]}
branches:
  - name: to the command zone
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {hound: {zone: command}}, players: {Bianca: {life: 40}}}
  - name: to the hand
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect: {cards: {hound: {zone: hand}}, players: {Bianca: {life: 38}}}
