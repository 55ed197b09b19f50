format: 1
id: surge-needs-an-earlier-spell
title: Surge needs an earlier spell of its caster's, and an opponent's won't do
rules:
  2026-04: ["702.117a"]
players:
  - {name: Alex, hand: [Boulder Salvo, Ornithopter], battlefield: [2 Mountain]}
  - {name: Bianca, hand: [Shock], battlefield: [Hill Giant, Mountain]}
steps:
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - resolve: all
  - {cast: Boulder Salvo, by: Alex, targets: [Hill Giant], using: surge, refused: true}
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - {cast: Boulder Salvo, by: Alex, targets: [Hill Giant], using: surge}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
