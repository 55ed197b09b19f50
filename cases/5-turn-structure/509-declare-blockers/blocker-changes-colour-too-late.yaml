format: 1
id: blocker-changes-colour-too-late
title: A black blocker that turns white afterwards doesn't trigger "becomes blocked by a white creature"
rules:
  2026-04: ["509.3f"]
examples: ["509.3f-1"]
players:
  - name: Alex
    hand: [Purelace]
    battlefield: [Phyrexian Slayer, Plains]
  - name: Bianca
    battlefield: [Sengir Vampire]
steps:
  - {attack: {Phyrexian Slayer: Bianca}, by: Alex}
branches:
  - name: before
    steps:
      - {cast: Purelace, by: Alex, targets: [Sengir Vampire]}
      - resolve: all
      - {block: {Sengir Vampire: Phyrexian Slayer}, by: Bianca}
      - resolve: all
      - expect:
          cards: {Sengir Vampire: {zone: graveyard}}
  - name: after
    steps:
      - {block: {Sengir Vampire: Phyrexian Slayer}, by: Bianca}
      - {cast: Purelace, by: Alex, targets: [Sengir Vampire]}
      - resolve: all
      - expect:
          cards: {Sengir Vampire: {zone: battlefield, colors: [white]}}
