format: 1
id: minus-ability-needs-the-counters
title: Garruk's -4 is refused with three loyalty counters and allowed with exactly four
rules:
  2008-10: ["212.9f"]
  2026-04: ["606.6"]
players:
  - name: Alex
    battlefield: [Garruk Wildspeaker, Grizzly Bears, Forest, Island]
  - name: Bianca
steps:
  - activate: Garruk Wildspeaker
    by: Alex
    ability: "-4"
    refused: true
  - activate: Garruk Wildspeaker
    by: Alex
    ability: "+1"
    targets: [Forest, Island]
  - advance: {turn: Alex, step: main-1}
  - activate: Garruk Wildspeaker
    by: Alex
    ability: "-4"
  - resolve: all
  - expect:
      cards:
        Garruk Wildspeaker: {zone: graveyard}
        Grizzly Bears: {power: 5}
