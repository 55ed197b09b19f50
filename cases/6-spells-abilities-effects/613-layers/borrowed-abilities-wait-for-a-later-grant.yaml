format: 1
id: borrowed-abilities-wait-for-a-later-grant
title: Marvin has an ability that a younger Aura gives to another creature
rules:
  2026-04: ["613.8a"]
notes: The Aura's effect changes what Marvin's does, so Marvin's depends on it and applies later.
players:
  - name: Alex
    hand: [Lavamancer's Skill]
    battlefield: [{card: "Marvin, Murderous Mimic", as: marvin}, Grizzly Bears, 2 Mountain]
  - name: Bianca
steps:
  - {cast: Lavamancer's Skill, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: marvin, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {damage: 1}}
