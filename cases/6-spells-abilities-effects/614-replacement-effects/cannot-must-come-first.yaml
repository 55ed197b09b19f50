format: 1
id: cannot-must-come-first
title: "Giant Cindermaw stops a life gain that it precedes, and does not undo one that it follows"
rules:
  2026-04: ["614.17", "614.17a"]
players:
  - name: Alex
    hand: [Sacred Nectar]
    battlefield: [2 Plains]
  - name: Bianca
    hand: [Giant Cindermaw]
    battlefield: [3 Mountain, High Fae Trickster]
steps:
  - {cast: Sacred Nectar, by: Alex}
branches:
  - name: before
    steps:
      - {cast: Giant Cindermaw, by: Bianca}
      - resolve: all
      - expect: {players: {Alex: {life: 20}}, cards: {Sacred Nectar: {zone: graveyard}}}
  - name: after
    steps:
      - resolve: all
      - {cast: Giant Cindermaw, by: Bianca}
      - resolve: all
      - expect: {players: {Alex: {life: 24}}, cards: {Giant Cindermaw: {zone: battlefield}}}
