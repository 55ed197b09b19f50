format: 1
id: granted-flashback-costs-the-half
title: Flashback equal to the mana cost is that of the half being cast
rules:
  2026-04: ["702.1b"]
examples: ["702.1b-2"]
players:
  - name: Alex
    battlefield: [6 Mountain]
    hand: [Past in Flames]
    graveyard: [Fire]
  - name: Bianca
steps:
  - {cast: Past in Flames, by: Alex}
  - resolve: all
  - {cast: Fire, by: Alex, targets: [Bianca], using: flashback, face: Fire, divide: [2]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 18}}
      cards: {Fire: {zone: exile}}
