format: 1
id: clone-copies-a-clone
title: A Clone of a Clone becomes what the first one copied
rules:
  2026-04: ["707.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Clone
notes: From the ruling of 2007-07-15 on Clone.
players:
  - name: Alex
    hand: [{card: Clone, as: one}, {card: Clone, as: two}]
    battlefield: [8 Island]
  - name: Bianca
    battlefield: [Serra Angel, Hill Giant]
steps:
  - {cast: one, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Serra Angel]}]}
  - {cast: two, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [one]}]}
  - {expect: {cards: {two: {name: Serra Angel, power: 4, toughness: 4}}}}
