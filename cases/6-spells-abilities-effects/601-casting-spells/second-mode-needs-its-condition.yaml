format: 1
id: second-mode-needs-its-condition
title: A player who has not descended can choose only one mode of Molten Collapse
rules:
  2026-04: ["601.4"]
players:
  - {name: Alex, hand: [Molten Collapse], battlefield: [Swamp, Mountain]}
  - {name: Bianca, battlefield: [Hill Giant, Bonesplitter]}
steps:
  - {cast: Molten Collapse, by: Alex, modes: [1, 2], targets: [Hill Giant, Bonesplitter], refused: true}
  - {cast: Molten Collapse, by: Alex, modes: [1], targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}, Bonesplitter: {zone: battlefield}}}
