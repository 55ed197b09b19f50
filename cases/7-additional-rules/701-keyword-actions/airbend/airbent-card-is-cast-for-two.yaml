format: 1
id: airbent-card-is-cast-for-two
title: The owner of an airbent card may cast it for two mana, and nobody else may
rules:
  2026-04: ["701.65a"]
players:
  - {name: Alex, hand: [Airbending Lesson], battlefield: [5 Plains]}
  - {name: Bianca, battlefield: [Craw Wurm, 2 Island]}
steps:
  - {cast: Airbending Lesson, by: Alex, targets: [Craw Wurm]}
  - resolve: all
  - {cast: Craw Wurm, by: Alex, using: airbend, refused: true}
  - advance: {turn: Bianca, step: main-1}
  - {cast: Craw Wurm, by: Bianca, using: airbend}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: battlefield}}, count: [{name: Island, tapped: true, is: 2}]}
