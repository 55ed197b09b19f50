format: 1
id: protector-is-the-defending-player
title: The defending player for a creature attacking a battle is its protector, not its controller
rules:
  2026-04: ["310.8d"]
players:
  - name: Alex
    battlefield: [Invasion of Dominaria, Swamp Mosquito]
  - name: Bianca
steps:
  - {attack: {Swamp Mosquito: Invasion of Dominaria}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {poison: 1}, Alex: {poison: 0}}
