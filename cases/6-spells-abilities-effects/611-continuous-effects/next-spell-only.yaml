format: 1
id: next-spell-only
title: Only the next spell can't be countered
rules:
  2026-04: ["611.2f"]
players:
  - {name: Alex, hand: [Grizzly Bears, Ornithopter], battlefield: [Mistrise Village, Island, 2 Forest]}
  - {name: Bianca, hand: [Counterspell, Cancel], battlefield: [5 Island]}
steps:
  - {activate: Mistrise Village, by: Alex, ability: next spell, pay: [Alex's Island]}
  - resolve: all
  - {cast: Grizzly Bears, by: Alex}
  - {cast: Counterspell, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Ornithopter, by: Alex}
  - {cast: Cancel, by: Bianca, targets: [Ornithopter]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Ornithopter: {zone: graveyard}}}
