format: 1
id: conditional-exception-looks-at-the-copy
title: Moritte that copies an animated land is no creature and gets no counters
rules:
  2026-04: ["707.9f"]
examples: ["707.9f-1"]
players:
  - name: Alex
    hand: [Moritte of the Frost]
    battlefield: [Mishra's Factory, 5 Island, Forest]
  - name: Bianca
steps:
  - {activate: Mishra's Factory, by: Alex, ability: becomes, pay: [1 Island]}
  - resolve: all
  - {cast: Moritte of the Frost, by: Alex, pay: [4 Island, Forest]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Mishra's Factory], if_asked: true}]}
  - expect: {cards: {Moritte of the Frost: {zone: battlefield, types: [Land], counters: {+1/+1: 0}}}}
