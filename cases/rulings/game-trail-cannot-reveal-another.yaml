format: 1
id: game-trail-cannot-reveal-another
title: A second Game Trail is no Mountain or Forest, so the first enters tapped
rules:
  2026-04: ["614.1c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Game%20Trail
notes: From the ruling of 2016-04-08 on Game Trail.
players:
  - name: Alex
    hand: [{card: Game Trail, as: one}, {card: Game Trail, as: two}]
  - name: Bianca
steps:
  - {play: one, by: Alex, choices: [{by: Alex, accept: true, if_asked: true}]}
  - {expect: {cards: {one: {zone: battlefield, tapped: true}, two: {subtypes: []}}}}
