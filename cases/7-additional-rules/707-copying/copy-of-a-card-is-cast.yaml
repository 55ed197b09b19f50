format: 1
id: copy-of-a-card-is-cast
title: "Isochron Scepter's copy is really cast, and the imprinted card stays in exile"
rules:
  2026-04: ["707.12"]
players:
  - name: Alex
    hand: [Isochron Scepter, Raise the Alarm]
    battlefield: [4 Island, Kiln Fiend]
  - name: Bianca
steps:
  - {cast: Isochron Scepter, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Raise the Alarm], if_asked: true}]}
  - {activate: Isochron Scepter, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: {copy: Raise the Alarm}, if_asked: true}
  - expect: {count: [{token: Soldier, is: 2}], cards: {Kiln Fiend: {power: 4}, Raise the Alarm: {zone: exile}}}
