format: 1
id: single-faced-copy-enters-untransformed-at-night
title: At night, a single-faced card that enters as a copy of a daybound card enters as its front face
rules:
  2026-04: ["702.145b"]
game: {daytime: night}
players:
  - name: Alex
    hand: [Body Double]
    battlefield: [5 Island]
    graveyard: [Tavern Ruffian]
  - name: Bianca
steps:
  - {cast: Body Double, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Tavern Ruffian], if_asked: true}
  - expect: {cards: {Body Double: {zone: battlefield, power: 2, toughness: 5}}}
