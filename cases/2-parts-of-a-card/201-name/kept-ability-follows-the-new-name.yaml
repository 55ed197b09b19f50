format: 1
id: kept-ability-follows-the-new-name
title: The Ever-Changing 'Dane's ability still changes it after it has become Runeclaw Bear
rules:
  2026-04: ["201.5b"]
examples: ["201.5b-3"]
players:
  - name: Alex
    battlefield: [{card: The Ever-Changing 'Dane, as: dane}, Runeclaw Bear, Hill Giant, 2 Island]
  - name: Bianca
setup:
  - activate: dane
    by: Alex
    choices:
      - {by: Alex, pick: [Runeclaw Bear]}
  - resolve: all
  - expect: {cards: {dane: {name: Runeclaw Bear}}}
steps:
  - activate: dane
    by: Alex
    choices:
      - {by: Alex, pick: [Hill Giant], if_asked: true}
  - resolve: all
  - expect: {cards: {dane: {name: Hill Giant, power: 3}}}
