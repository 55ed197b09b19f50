# Dealing, assigning and preventing damage, and life totals.
---
title: Hellrider hits whom the creature attacks
players:
  - {name: Alex, battlefield: [Hellrider, Grizzly Bears]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {attack: {Grizzly Bears: Carissa}, by: Alex}
  - resolve: all
  - expect: {players: {Bianca: {life: 20}, Carissa: {life: 19}}}
---
title: Hydra Omnivore spares the opponent that it has already hit
players:
  - {name: Alex, battlefield: [Hydra Omnivore]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {attack: {Hydra Omnivore: Carissa}, by: Alex}
  - advance: end-combat
  - expect: {players: {Alex: {life: 20}, Bianca: {life: 12}, Carissa: {life: 12}}}
---
title: Soul Conduit exchanges two life totals (701.12c)
players:
  - {name: Alex, life: 4, battlefield: [Soul Conduit, 6 Swamp]}
  - {name: Bianca}
steps:
  - {activate: Soul Conduit, by: Alex, targets: [Alex, Bianca]}
  - resolve: all
  - expect: {players: {Alex: {life: 20}, Bianca: {life: 4}}}
