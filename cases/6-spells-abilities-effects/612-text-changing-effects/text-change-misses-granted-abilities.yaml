format: 1
id: text-change-misses-granted-abilities
title: Changing a creature's text does not alter the islandwalk that an Aura gives it
rules:
  2026-04: ["612.3"]
players:
  - name: Alex
    hand: [Crystal Spray]
    battlefield: [3 Island, Grizzly Bears, {card: Fishliver Oil, attached_to: Grizzly Bears}]
  - name: Bianca
steps:
  - {cast: Crystal Spray, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, name: Island}, {by: Alex, name: Forest}]}
  - expect: {cards: {Grizzly Bears: {keywords: [islandwalk]}, Crystal Spray: {zone: graveyard}}}
