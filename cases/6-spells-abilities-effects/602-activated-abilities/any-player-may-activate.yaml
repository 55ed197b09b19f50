format: 1
id: any-player-may-activate
title: An opponent who activates Ifh-Bíff Efreet pays for the ability and controls it
rules:
  2026-04: ["602.1a", "602.1b", "602.2a"]
players:
  - name: Alex
    battlefield: [Ifh-Bíff Efreet, Forest]
  - name: Bianca
    battlefield: [Forest]
steps:
  - {activate: Ifh-Bíff Efreet, by: Bianca}
  - expect:
      count: [{name: Forest, controller: Bianca, tapped: true, is: 1}, {name: Forest, controller: Alex, tapped: true, is: 0}, {zone: stack, ability: Ifh-Bíff Efreet, controller: Bianca, is: 1}]
