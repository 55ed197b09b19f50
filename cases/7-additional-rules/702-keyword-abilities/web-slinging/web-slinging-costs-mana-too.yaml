format: 1
id: web-slinging-costs-mana-too
title: Web-slinging takes its mana as well as the tapped creature
rules:
  2026-04: ["702.188a"]
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, tapped: true}]
    hand: [{card: "Spider-Man, Web-Slinger", as: spider}, Plains]
  - name: Bianca
steps:
  - {cast: spider, by: Alex, using: web-slinging, refused: true, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {play: Plains, by: Alex}
  - {cast: spider, by: Alex, using: web-slinging, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - expect: {cards: {Plains: {tapped: true}, Grizzly Bears: {zone: hand}}}
