format: 1
id: powerstone-token
title: A Powerstone's colorless mana can't help to cast a nonartifact spell
rules:
  2026-04: ["111.10h"]
players:
  - name: Alex
    hand: [Argothian Opportunist, Craw Wurm, Obsianus Golem]
    battlefield: [5 Forest]
  - name: Bianca
steps:
  - {cast: Argothian Opportunist, by: Alex}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - advance: {turn: Alex, step: main-1}
  - {tap_for_mana: {token: Powerstone}, by: Alex}
  - expect: {players: {Alex: {mana: "C"}}}
  - {cast: Craw Wurm, by: Alex, no_control: The sixth mana is the Powerstone's, refused: true}
  - {cast: Obsianus Golem, by: Alex}
  - expect: {cards: {Obsianus Golem: {zone: stack}}}
