format: 1
id: any-trigger-of-a-wizard-is-doubled
title: Harmonic Prodigy doubles another Wizard's trigger, whatever causes it, and not its own
rules:
  2026-04: ["603.2d"]
players:
  - {name: Alex, hand: [Shock], battlefield: [Harmonic Prodigy, Coruscation Mage, Mountain]}
  - {name: Bianca}
steps:
  - cast: Shock
    by: Alex
    targets: [Bianca]
    choices:
      - {by: Alex, order: [{ability: Harmonic Prodigy}, {ability: Coruscation Mage, nth: 1}, {ability: Coruscation Mage, nth: 2}]}
  - resolve: all
  - expect: {players: {Bianca: {life: 16}}, cards: {Harmonic Prodigy: {power: 2}}}
