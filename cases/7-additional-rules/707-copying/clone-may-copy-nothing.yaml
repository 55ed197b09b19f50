format: 1
id: clone-may-copy-nothing
title: A Clone that copies nothing dies, and one that copies is never on the battlefield as a 0/0
rules:
  2026-04: ["707.5"]
players:
  - {name: Alex, hand: [{card: Clone, as: plain}, {card: Clone, as: copying}], battlefield: [8 Island, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: plain, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [], if_asked: true}]}
  - expect: {cards: {plain: {zone: graveyard}}}
  - {cast: copying, by: Alex}
  - {resolve: top, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {game: {stack: 0}, cards: {copying: {zone: battlefield, power: 3}}}
