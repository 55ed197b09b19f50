format: 1
id: ring-bearer-is-lost-with-control
title: A Ring-bearer that another player takes is not one when it comes back
rules:
  2026-04: ["701.54a"]
players:
  - {name: Alex, hand: [Birthday Escape], battlefield: [Island, Grizzly Bears]}
  - {name: Bianca, hand: [Ray of Command], battlefield: [4 Island]}
steps:
  - {cast: Birthday Escape, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - expect: {cards: {Grizzly Bears: {supertypes: [Legendary]}}}
  - {cast: Ray of Command, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Bianca, step: draw}
  - expect: {cards: {Grizzly Bears: {controller: Alex, supertypes: []}}}
