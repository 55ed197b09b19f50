format: 1
id: bestow-earns-flash-for-auras
title: "With flash for Auras, a bestow card can be cast in the upkeep as an Aura but not as a creature"
rules:
  2026-04: ["601.3b"]
examples: ["601.3b-1"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Nyxborn Rollicker]
    battlefield: [2 Mountain, Sigarda's Aid, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Nyxborn Rollicker, by: Alex, refused: true}
  - {cast: Nyxborn Rollicker, by: Alex, targets: [Grizzly Bears], using: bestow}
  - resolve: all
  - expect: {cards: {Nyxborn Rollicker: {attached_to: Grizzly Bears}}}
