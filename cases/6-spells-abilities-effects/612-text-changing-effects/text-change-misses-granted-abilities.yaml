format: 1
id: text-change-misses-granted-abilities
title: Changing a creature's text does not alter the mountainwalk that an Aura gives it
rules:
  2026-04: ["612.3"]
players:
  - name: Alex
    hand: [Magical Hack]
    battlefield: [Island, Grizzly Bears, {card: Burrowing, attached_to: Grizzly Bears}]
  - name: Bianca
steps:
  - {cast: Magical Hack, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, name: Mountain}, {by: Alex, name: Forest}]}
  - expect: {cards: {Grizzly Bears: {keywords: [mountainwalk]}, Magical Hack: {zone: graveyard}}}
