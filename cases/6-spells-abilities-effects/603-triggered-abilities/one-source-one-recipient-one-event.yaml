format: 1
id: one-source-one-recipient-one-event
title: Damage that is redirected away and back triggers once
rules:
  2026-04: ["603.2c"]
players:
  - {name: Alex, battlefield: [Hypnotic Specter]}
  - {name: Bianca, hand: [3 Island, Captain's Maneuver], battlefield: [Mountain, Plains, Mountain]}
  - {name: Carissa, hand: [Captain's Maneuver], battlefield: [Mountain, Plains, Mountain]}
steps:
  - {cast: Bianca's Captain's Maneuver, by: Bianca, targets: [Bianca, Carissa], x: 1}
  - resolve: all
  - {cast: Carissa's Captain's Maneuver, by: Carissa, targets: [Carissa, Bianca], x: 1}
  - resolve: all
  - {attack: {Hypnotic Specter: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Bianca: {life: 18, hand: 2}, Carissa: {life: 20}}}
