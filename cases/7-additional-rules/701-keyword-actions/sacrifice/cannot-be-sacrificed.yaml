format: 1
id: cannot-be-sacrificed
title: A creature that can't be sacrificed is passed over by an edict
rules:
  2026-04: ["101.2"]
players:
  - {name: Alex, hand: [Diabolic Edict], battlefield: [2 Swamp]}
  - {name: Bianca, battlefield: [Hill Giant, Grizzly Bears, {card: Assault Suit, attached_to: Hill Giant}]}
steps:
  - {cast: Diabolic Edict, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: battlefield}}}
