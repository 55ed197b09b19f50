format: 1
id: aura-that-is-a-creature
title: An Aura that becomes a creature goes to the graveyard
rules:
  2026-04: ["303.4d"]
notes: "Liquimetal Coating makes the Aura an artifact, which March of the Machines makes a creature."
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}, Liquimetal Coating, March of the Machines]
  - name: Bianca
steps:
  - {activate: Liquimetal Coating, by: Alex, targets: [Pacifism]}
  - resolve: all
  - expect:
      cards: {Pacifism: {zone: graveyard}}
