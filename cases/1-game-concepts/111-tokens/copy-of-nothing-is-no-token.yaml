format: 1
id: copy-of-nothing-is-no-token
title: Mimic Vat with no exiled card creates no token
rules:
  2026-04: ["111.12"]
examples: ["111.12-1"]
players:
  - name: Alex
    battlefield: [Mimic Vat, 3 Island, Soul Warden]
  - name: Bianca
steps:
  - {activate: Mimic Vat, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {battlefield: 5, life: 20}}, cards: {Mimic Vat: {tapped: true}}}
