format: 1
id: another-target-cannot-be-taken-by-a-change
title: Spellskite can't become a second target where the text says "other"
rules:
  2026-04: ["115.7b"]
players:
  - {name: Alex, hand: [Arc Trail], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Spellskite, Island, Hill Giant]}
steps:
  - {cast: Arc Trail, by: Alex, targets: [Hill Giant, Spellskite]}
  - {activate: Spellskite, by: Bianca, targets: [Arc Trail]}
  - {resolve: all, choices: [{by: Bianca, pick: [Hill Giant], if_asked: true}]}
  - expect: {cards: {Hill Giant: {damage: 2}, Spellskite: {damage: 1}}}
