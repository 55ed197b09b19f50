format: 1
id: active-players-triggers-go-on-first
title: "The active player's trigger goes on the stack first, so the other player's resolves first"
rules:
  2026-04: ["603.3b"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest, {card: Soul Warden, as: active}]
  - name: Bianca
    battlefield: [{card: Soul Warden, as: other}]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - resolve: top
  - expect: {game: {stack: [other, active]}}
  - resolve: top
  - expect: {players: {Alex: {life: 20}, Bianca: {life: 21}}}
