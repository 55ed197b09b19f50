format: 1
id: web-slinging-returns-a-tapped-creature
title: Web-slinging returns a tapped creature
rules:
  2026-04: ["702.188a"]
players:
  - {name: Alex, hand: [{card: "Spider-Man, Web-Slinger", as: hero}], battlefield: [Plains, {card: Hill Giant, tapped: true}]}
  - {name: Bianca}
steps:
  - {cast: hero, by: Alex, using: web-slinging, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - resolve: all
  - expect: {cards: {hero: {zone: battlefield}, Hill Giant: {zone: hand}}}
