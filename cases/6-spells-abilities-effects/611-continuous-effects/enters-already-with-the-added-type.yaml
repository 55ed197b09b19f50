format: 1
id: enters-already-with-the-added-type
title: A card that Arbiter of the Ideal puts onto the battlefield enters as an enchantment
rules:
  2026-04: ["611.2e"]
examples: ["611.2e-1"]
game: {step: end}
players:
  - name: Alex
  - name: Bianca
    battlefield: [{card: Arbiter of the Ideal, tapped: true}, Nexus Wardens]
    library: [Grizzly Bears, Island]
steps:
  - advance: {turn: Bianca, step: upkeep}
  - {resolve: all, choices: [{by: Bianca, accept: true, if_asked: true}, {by: Bianca, pick: [Grizzly Bears], if_asked: true}]}
  - expect:
      cards:
        Grizzly Bears: {zone: battlefield, types: [Creature, Enchantment]}
      players:
        Bianca: {life: 22}
