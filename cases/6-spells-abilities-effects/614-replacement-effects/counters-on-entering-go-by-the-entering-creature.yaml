format: 1
id: counters-on-entering-go-by-the-entering-creature
title: Kalain counts the Treasure mana that was spent on the creature that is entering
rules:
  2026-04: ["614.1c", "614.12"]
players:
  - name: Alex
    battlefield: ["Kalain, Reclusive Painter", {token: Treasure}, Forest]
    hand: [Grizzly Bears]
  - name: Bianca
steps:
  - {tap_for_mana: Treasure, by: Alex, mana: G}
  - {cast: Grizzly Bears, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 1}}}}
