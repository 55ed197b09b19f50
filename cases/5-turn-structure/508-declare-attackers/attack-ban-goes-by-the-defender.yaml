format: 1
id: attack-ban-goes-by-the-defender
title: Sea Serpent attacks only the opponent who has an Island
rules:
  2026-04: ["508.1c"]
players:
  - {name: Alex, battlefield: [Sea Serpent, Island]}
  - {name: Bianca, battlefield: [Forest]}
  - {name: Carissa, battlefield: [Island]}
steps:
  - {attack: {Sea Serpent: Bianca}, by: Alex, refused: true}
  - {attack: {Sea Serpent: Carissa}, by: Alex}
  - advance: end-combat
  - expect: {players: {Carissa: {life: 15}}}
