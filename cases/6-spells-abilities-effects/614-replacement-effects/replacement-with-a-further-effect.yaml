format: 1
id: replacement-with-a-further-effect
title: Kalitas exiles a dying creature and makes a Zombie
rules:
  2026-04: ["614.1a"]
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain, "Kalitas, Traitor of Ghet"]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}, count: [{token: Zombie, controller: Alex, is: 1}]}
