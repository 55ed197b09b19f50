format: 1
id: any-player-may-activate
title: An opponent who activates Squallmonger pays for the ability and controls it
rules:
  2026-04: ["602.1a", "602.1b", "602.2a"]
players:
  - name: Alex
    battlefield: [Squallmonger, 2 Forest]
  - name: Bianca
    battlefield: [2 Island]
steps:
  - {activate: Squallmonger, by: Bianca}
  - expect:
      count: [{name: Island, tapped: true, is: 2}, {name: Forest, tapped: true, is: 0}, {zone: stack, ability: Squallmonger, controller: Bianca, is: 1}]
