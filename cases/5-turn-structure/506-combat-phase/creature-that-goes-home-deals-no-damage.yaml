format: 1
id: creature-that-goes-home-deals-no-damage
title: A creature that leaves combat while damage is being assigned deals none
rules:
  2026-04: ["506.4"]
contested: >-
  Alex may announce Hill Giant's damage before Dan concedes, and 510.2 deals all that was assigned. No rule says
  whether that announcement stands. This case goes by 510.1e, which checks the whole assignment once it is complete.
players:
  - {name: Alex, battlefield: [Grizzly Bears, Craw Wurm, {card: Mind Control, attached_to: Hill Giant, owner: Dan}]}
  - {name: Bianca, battlefield: [Wall of Stone, Llanowar Elves]}
  - {name: Carissa, battlefield: [Hill Giant]}
  - {name: Dan}
steps:
  - {attack: {Hill Giant: Bianca, Craw Wurm: Bianca}, by: Alex}
  - {block: {Wall of Stone: Craw Wurm, Llanowar Elves: Craw Wurm}, by: Bianca}
  - {advance: main-2, choices: [{by: Alex, concede: Dan}, {by: Alex, assign: {Wall of Stone: 6}}]}
  - expect: {players: {Bianca: {life: 20}}, cards: {Hill Giant: {controller: Carissa}}}
