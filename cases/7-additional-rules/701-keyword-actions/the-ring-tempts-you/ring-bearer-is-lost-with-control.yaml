format: 1
id: ring-bearer-is-lost-with-control
title: A Ring-bearer that another player takes is not one when it comes back
rules:
  2026-04: ["701.54a"]
players:
  - {name: Alex, hand: [Birthday Escape], battlefield: [Island, Grizzly Bears]}
  - {name: Bianca, hand: [Act of Treason], battlefield: [3 Mountain]}
steps:
  - {cast: Birthday Escape, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - expect: {cards: {Grizzly Bears: {supertypes: [Legendary]}}}
  - advance: {turn: Bianca, step: main-1}
  - {cast: Act of Treason, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Grizzly Bears: {controller: Alex, supertypes: []}}}
