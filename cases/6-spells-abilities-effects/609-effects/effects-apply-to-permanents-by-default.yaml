format: 1
id: effects-apply-to-permanents-by-default
title: An effect on all noncreature artifacts leaves artifact cards in the graveyard alone, while one on spells works on the stack
rules:
  2026-04: ["609.2"]
examples: ["609.2-1"]
notes: "The example animates lands; March of the Machines does the same to artifacts."
players:
  - name: Alex
    hand: [Shock]
    battlefield: [March of the Machines, Thorn of Amethyst, 2 Mountain]
    graveyard: [Millstone]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards:
        Millstone: {types: [Artifact]}
        Thorn of Amethyst: {power: 2, toughness: 2}
      count: [{name: Mountain, tapped: true, is: 2}]
