format: 1
id: several-additional-costs-add-up
title: A kicked spell under Thalia costs its mana cost, the kicker and the tax
rules:
  2026-04: ["118.8a"]
players:
  - name: Alex
    hand: [Burst Lightning]
    battlefield: [7 Mountain]
  - name: Bianca
    battlefield: ["Thalia, Guardian of Thraben"]
steps:
  - cast: Burst Lightning
    by: Alex
    targets: [Bianca]
    choices:
      - {by: Alex, accept: true}
  - resolve: all
  - expect: {players: {Bianca: {life: 16}}, count: [{name: Mountain, tapped: true, is: 6}]}
