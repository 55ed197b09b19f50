format: 1
id: blocker-changes-colour-too-late
title: A black blocker that turns white afterwards doesn't trigger "becomes blocked by a white creature"
rules:
  2026-04: ["509.3f"]
examples: ["509.3f-1"]
players:
  - name: Alex
    battlefield: [Phyrexian Slayer, Tidal Visionary]
  - name: Bianca
    battlefield: [Dusk Imp]
steps:
  - {attack: {Phyrexian Slayer: Bianca}, by: Alex}
branches:
  - name: before
    steps:
      - {activate: Tidal Visionary, by: Alex, targets: [Dusk Imp]}
      - {resolve: all, choices: [{by: Alex, color: white}]}
      - expect: {cards: {Dusk Imp: {colors: [white]}}}
        shows: []
      - {block: {Dusk Imp: Phyrexian Slayer}, by: Bianca}
      - resolve: all
      - expect:
          cards: {Dusk Imp: {zone: graveyard}}
  - name: after
    steps:
      - {block: {Dusk Imp: Phyrexian Slayer}, by: Bianca}
      - {activate: Tidal Visionary, by: Alex, targets: [Dusk Imp]}
      - {resolve: all, choices: [{by: Alex, color: white}]}
      - expect: {cards: {Dusk Imp: {colors: [white]}}}
        shows: []
      - expect:
          cards: {Dusk Imp: {zone: battlefield}}
