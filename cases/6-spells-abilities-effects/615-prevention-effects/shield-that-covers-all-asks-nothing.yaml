format: 1
id: shield-that-covers-all-asks-nothing
title: A shield with room for all the damage of two sources takes it all
rules:
  2026-04: ["615.7"]
players:
  - {name: Alex, battlefield: [Grizzly Bears, Memnite]}
  - {name: Bianca, hand: [Healing Salve], battlefield: [Plains]}
steps:
  - {attack: {Grizzly Bears: Bianca, Memnite: Bianca}, by: Alex}
  - {cast: Healing Salve, by: Bianca, targets: [Bianca], modes: [2]}
  - resolve: all
  - advance: main-2
  - expect: {players: {Bianca: {life: 20}}, cards: {Healing Salve: {zone: graveyard}}}
