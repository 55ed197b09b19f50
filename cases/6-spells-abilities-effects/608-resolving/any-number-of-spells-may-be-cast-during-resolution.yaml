format: 1
id: any-number-of-spells-may-be-cast-during-resolution
title: Villainous Wealth lets its controller cast one spell after another while it resolves
rules:
  2026-04: ["608.2g"]
players:
  - name: Alex
    battlefield: [Swamp, Island, 3 Forest]
    hand: [Villainous Wealth]
  - name: Bianca
    library: [Grizzly Bears, Goblin Piker, Plains]
steps:
  - {cast: Villainous Wealth, by: Alex, targets: [Bianca], x: 2}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Grizzly Bears}, {by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Goblin Piker}]}
  - expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Alex}, Goblin Piker: {zone: battlefield, controller: Alex}}}
