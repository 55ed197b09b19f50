format: 1
id: championed-is-exiled-by-champion-alone
title: Mistbind Clique triggers for the Faerie that it champions, and not for one exiled in another way
rules:
  2026-04: ["702.72c"]
players:
  - name: Alex
    battlefield: [{card: Zephyr Sprite, as: first}, {card: Zephyr Sprite, as: second}, 4 Island, Plains]
    hand: [Mistbind Clique, Swords to Plowshares]
  - name: Bianca
    battlefield: [Forest]
steps:
  - {cast: Mistbind Clique, by: Alex, pay: [4 Island]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [first]}, {by: Alex, pick: [Bianca]}]}
  - expect: {cards: {first: {zone: exile}, Forest: {tapped: true}}}
  - {cast: Swords to Plowshares, by: Alex, targets: [second]}
  - resolve: top
  - expect: {game: {stack: 0}, cards: {second: {zone: exile}}}
