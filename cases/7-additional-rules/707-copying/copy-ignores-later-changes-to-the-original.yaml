format: 1
id: copy-ignores-later-changes-to-the-original
title: A Clone stays what it copied when the original becomes something else
rules:
  2026-04: ["707.2b"]
players:
  - name: Alex
    hand: [Clone, Fleeting Reflection]
    battlefield: [6 Island, Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Clone, by: Alex, pay: [4 Island]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {cast: Fleeting Reflection, by: Alex, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {name: Hill Giant}, Clone: {name: Grizzly Bears, power: 2, toughness: 2}}}
