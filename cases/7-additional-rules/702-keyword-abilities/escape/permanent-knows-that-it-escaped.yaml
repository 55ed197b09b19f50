format: 1
id: permanent-knows-that-it-escaped
title: Phlage stays if it escaped, and is sacrificed if it was cast from the hand
rules:
  2026-04: ["702.138b"]
players:
  - name: Alex
    battlefield: [3 Mountain, 2 Plains]
    hand: [{card: "Phlage, Titan of Fire's Fury", as: held}]
    graveyard: [{card: "Phlage, Titan of Fire's Fury", as: buried}, 5 Forest]
  - name: Bianca
branches:
  - name: escaped
    steps:
      - {cast: buried, by: Alex, using: escape, choices: [{by: Alex, pick: [5 Forest], if_asked: true}]}
      - {resolve: all, choices: [{by: Alex, order: [{ability: buried, text: sacrifice}, {ability: buried, text: damage}], if_asked: true}, {by: Alex, pick: [Bianca]}]}
      - expect: {cards: {buried: {zone: battlefield}}}
  - name: from the hand
    steps:
      - {cast: held, by: Alex}
      - {resolve: all, choices: [{by: Alex, order: [{ability: held, text: sacrifice}, {ability: held, text: damage}], if_asked: true}, {by: Alex, pick: [Bianca]}]}
      - expect: {cards: {held: {zone: graveyard}}}
