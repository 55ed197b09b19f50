format: 1
id: ability-granted-by-an-effect
title: A creature given flying by an Aura has it just as one with printed flying does
rules:
  2026-04: ["113.1a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Air Elemental, Runeclaw Bear, {card: Flight, attached_to: Grizzly Bears}]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {attack: {Grizzly Bears: Bianca, Air Elemental: Bianca, Runeclaw Bear: Bianca}, by: Alex}
  - {block: {Hill Giant: Grizzly Bears}, by: Bianca, refused: true}
  - {block: {Hill Giant: Air Elemental}, by: Bianca, refused: true}
  - {block: {Hill Giant: Runeclaw Bear}, by: Bianca}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 14}}}
