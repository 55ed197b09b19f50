format: 1
id: replacement-with-a-further-effect
title: The Darkness Crystal exiles a dying creature and gains its controller life
rules:
  2026-04: ["614.1a"]
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain, The Darkness Crystal]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}, players: {Alex: {life: 22}}}
