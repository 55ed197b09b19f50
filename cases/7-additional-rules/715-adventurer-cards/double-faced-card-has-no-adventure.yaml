format: 1
id: double-faced-card-has-no-adventure
title: "\"A creature spell that has an Adventure\" is an adventurer card, and not any card with a second face"
rules:
  2026-04: ["715.2a"]
players:
  - name: Alex
    hand: [Delver of Secrets, Rimrock Knight]
    battlefield: [Edgewall Innkeeper, Island, 2 Mountain]
  - name: Bianca
steps:
  - {cast: Delver of Secrets, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}}
  - {cast: Rimrock Knight, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}, cards: {Rimrock Knight: {zone: battlefield}}}
