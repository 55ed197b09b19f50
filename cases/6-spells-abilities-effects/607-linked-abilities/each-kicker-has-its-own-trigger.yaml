format: 1
id: each-kicker-has-its-own-trigger
title: Stormscape Battlemage kicked with white gains life and destroys nothing
rules:
  2026-04: ["607.2i"]
examples: ["607.2i-1"]
players:
  - name: Alex
    hand: [Stormscape Battlemage]
    battlefield: [3 Island, Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - cast: Stormscape Battlemage
    by: Alex
    choices:
      - {by: Alex, accept: true, text: "{W}"}
      - {by: Alex, accept: false, text: "{2}{B}", if_asked: true}
  - resolve: all
  - expect: {players: {Alex: {life: 23}}, cards: {Grizzly Bears: {zone: battlefield}}}
