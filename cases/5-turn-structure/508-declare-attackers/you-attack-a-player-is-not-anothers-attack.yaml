format: 1
id: you-attack-a-player-is-not-anothers-attack
title: "\"Whenever you attack a player\" triggers for its controller's attack and not for an opponent's"
rules:
  2026-04: ["508.3e"]
players:
  - name: Alex
    battlefield: [Long-Range Sensor, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: {turn: Bianca, step: main-1}
  - {attack: {Hill Giant: Alex}, by: Bianca}
  - resolve: all
  - expect: {cards: {Long-Range Sensor: {counters: {charge: 1}}}}
